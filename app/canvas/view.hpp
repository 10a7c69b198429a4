#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <vecgon/polygon.hpp>

#include "base/item_header.hpp"
#include "canvas/camera.hpp"
#include "canvas/terms.hpp"

// How a scene is being looked at: what the editor writes and the painter reads.
namespace vecgon::app {

struct Selection {
    std::vector<ItemId> items;          ///< Ascending.
    std::vector<std::size_t> vertices;  ///< Of the only selected item.

    friend bool operator==(const Selection&, const Selection&) = default;
    [[nodiscard]] bool holds(ItemId id) const {
        return std::binary_search(items.begin(), items.end(), id);
    }
    /// Zero unless exactly one item is selected.
    [[nodiscard]] ItemId only() const { return items.size() == 1 ? items[0] : 0; }
    void toggle(ItemId);
};

/// Something under the pointer.
struct Pick {
    enum class Part : std::uint8_t { nothing, body, edge, vertex, handle, rotate, scale, radius };

    Part part = Part::nothing;
    ItemId item = 0;
    std::size_t index = 0;
    Vec2 at{};          ///< The world point that a drag holds on to.
    bool live = false;  ///< That is where a moving body has got to, and no part of the item itself.
};

/// What an operation would make; scene/preview.hpp has it.
struct Preview;
/// The spots that stick; queries/snags.hpp has them.
struct Snags;

struct View {
    Camera camera;
    double ui_scale = 1;
    Selection selection;
    Pick hover;
    std::optional<Rect> box;      ///< Of a box selection, in pixels.
    std::vector<Vec2> draft;      ///< The polygon being drawn; the last point is under the pointer.
    std::optional<Vec2> snapped;  ///< Where a drag has snapped to.
    std::shared_ptr<const Preview> preview;
    std::shared_ptr<const Snags> snags;
    std::optional<std::size_t> chosen_snag;
    std::optional<Vec2> pin;  ///< The place that was last gone to.
    /// Draws what the scene alone cannot tell. True if it gives the only headlines.
    std::function<bool(const Canvas&)> annotate;
    std::vector<Term> terms;  ///< Of the formula that is in view.
    std::optional<Term> lit_term;
    bool shows_push_out = false;  ///< Its button is pointed at.
    int headline_rows = 3;
    bool show_art = true;
    bool true_arcs = false;  ///< For SVG: round shapes become `Curve`s.
};

/// Where the handles of a selected shape are, in pixels.
struct Knobs {
    std::optional<Point> rotate;  ///< A circle has none.
    Point scale, radius;
    Vec2 radius_from;  ///< The vertex that the radius is measured from, in the world.
};
Knobs knobs_of(const Polygon& core, float radius, const View&);
/// Of several shapes within this box, which have no knob for a radius.
Knobs knobs_around(const Rect& world, const View&);

}  // namespace vecgon::app
