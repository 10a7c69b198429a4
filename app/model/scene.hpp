#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/item.hpp"

namespace vecgon::app {

struct SceneSettings {
    bool y_up = false;
    bool show_bounds = false;
    bool compare = false;
    int hz = 60;
    float duration = 6;

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

inline constexpr std::string_view compare_help =
    "Run the vertex-only, float and end-of-move tests on these shapes too";

Fields fields(SceneSettings&);

/// A plain value. Copies share their items, so a copy for each undo step is cheap.
struct Scene {
    std::string title;
    std::string notes;
    SceneSettings settings;
    std::optional<Aabb> frame;  ///< What the camera shows at first; everything, if empty.
    std::vector<ItemPtr> items;
    ItemId last_id = 0;

    friend bool operator==(const Scene&, const Scene&) = default;
};

ItemId add_item(Scene&, std::string name, Content, bool visible = true);
/// Null if there is none.
ItemPtr find_item(const Scene&, ItemId);
/// The first visible item of that name that can be followed, or null.
ItemPtr find_followed(const Scene&, std::string_view name);

/// Replaces each of the items with an edited copy.
void edit_items(Scene&, std::span<const ItemId>, const std::function<void(Item&)>& edit);
void edit_item(Scene&, ItemId, const std::function<void(Item&)>& edit);
void edit_polygon(Scene&, ItemId, const std::function<void(Polygon&)>& edit);
void remove_items(Scene&, std::span<const ItemId>);
/// What follows the item goes on following it.
void rename_item(Scene&, ItemId, const std::string& name);

/// `wanted`, or that and a number if it is taken.
std::string unused_name(const Scene&, const std::string& wanted);
/// The first free one of A to Z, and then "Polygon 2" and so on.
std::string unused_shape_name(const Scene&);

/// Null unless the item is a visible shape.
const Polygon* visible_polygon(const Item&);
Rect extent_of(const Scene&);
/// What to show when the scene opens. Never empty.
Rect first_frame(const Scene&);

/// The items that are only in the older list, and those only in the newer. An edited item is in
/// both. Each list is in order of id.
struct Changes {
    std::vector<ItemPtr> before, after;
};
Changes changes_between(const std::vector<ItemPtr>& before, const std::vector<ItemPtr>& after);

}  // namespace vecgon::app
