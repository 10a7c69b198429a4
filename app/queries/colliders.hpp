#pragma once

#include <memory>
#include <span>
#include <vector>

#include <vecgon/polygon.hpp>

#include "base/item_header.hpp"
#include "base/point.hpp"

namespace vecgon::app {

/// What a kind of item gives others to run into. Every query, export and picture gets its geometry
/// from here, so a change to this type makes the compiler name each place that must follow.
struct ColliderGeometry {
    const Polygon* polygon = nullptr;  ///< Part of the item.
    bool open = false;                 ///< A chain, which is not expected to have area.
};

/// A visible item that can be run into. It keeps the item alive.
struct SceneCollider {
    std::shared_ptr<const ItemHeader> item;
    ColliderGeometry geometry;

    [[nodiscard]] ItemId id() const { return item->id; }
    [[nodiscard]] std::string label() const { return item->label(); }
    [[nodiscard]] const Polygon& polygon() const { return *geometry.polygon; }
    [[nodiscard]] Rect bounds() const { return widen(polygon().bounds()); }

    /// Items never change, so this says that it is the same item, unedited.
    friend bool operator==(const SceneCollider& a, const SceneCollider& b) {
        return a.item == b.item;
    }
};

/// All that an item may know of the other shapes in its scene.
class Colliders {
public:
    Colliders() = default;
    /// In order of id.
    explicit Colliders(std::vector<SceneCollider> all) : all_(std::move(all)) {}

    [[nodiscard]] std::span<const SceneCollider> all() const { return all_; }
    /// Null if there is none.
    [[nodiscard]] const SceneCollider* find(ItemId) const;
    /// Those whose bounds meet the box, in order.
    [[nodiscard]] std::vector<SceneCollider> meeting(const Rect&) const;
    /// Copies, in order, for the library's functions that take many.
    [[nodiscard]] std::vector<Polygon> polygons() const;

    /// Takes out some and puts in others. An edited one is in both. Each is in order of id.
    void replace(std::span<const SceneCollider> before, std::span<const SceneCollider> after);

private:
    std::vector<SceneCollider> all_;
};

/// Whether it is among colliders that are in order of id.
bool holds_id(std::span<const SceneCollider>, ItemId);

}  // namespace vecgon::app
