#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>

#include "model/kinds/crowd.hpp"
#include "model/kinds/disc.hpp"
#include "model/kinds/launcher.hpp"
#include "model/kinds/mover.hpp"
#include "model/kinds/polar_point.hpp"
#include "model/kinds/probes.hpp"
#include "model/kinds/shape.hpp"
#include "model/kinds/stick.hpp"
#include "model/kinds/target.hpp"
#include "model/kinds/vectors.hpp"

namespace vecgon::app {

/// Every kind of item, in the order of the Add menu.
using Content = std::variant<PolygonItem, Probe, Ray, Vectors, PolarPoint, Disc, Mover, Target,
                             Launcher, Stick, Crowd>;

/// Tells items apart while a scene is open. Never zero, and never saved.
using ItemId = std::uint32_t;

struct Item {
    ItemId id = 0;
    std::string name;
    bool visible = true;  ///< A hidden item takes no part in analysis or motion.
    Content content;

    /// The name, or if that is a path through a level's nodes, the part that tells it apart.
    [[nodiscard]] std::string label() const;

    template <class K>
    [[nodiscard]] const K* as() const {
        return std::get_if<K>(&content);
    }
    /// Only for a shape.
    [[nodiscard]] const Polygon& polygon() const { return std::get<PolygonItem>(content).polygon; }
};

/// Items never change once shared, so an equal pointer means an equal item.
using ItemPtr = std::shared_ptr<const Item>;

/// One default item of each kind.
std::vector<Content> all_kinds();

const Kind& kind_of(const Content&);
Fields fields_of(Content&);
/// A copy whose fields can be read and edited, without the cost of copying a shape's polygon.
Content settings_only(const Content&);
Handles handles_of(const Content&);
Rect extent_of(const Content&);
/// For any handle but the first.
void drag_handle(Content&, std::size_t handle, Vec2 to);
void shift(Content&, Point by);
/// Gives a new item a size that suits a view in which `unit` is a handy length.
void size_new_item(Content&, float unit);

/// Makes it follow `to` where it followed `from`. False if it did not.
bool redirect(Content&, const std::string& from, const std::string& to);
/// Whether a mover can go for it, or a launcher ride on it.
bool can_be_followed(const Content&);

}  // namespace vecgon::app
