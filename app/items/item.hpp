#pragma once

#include <any>
#include <memory>
#include <string>
#include <variant>

#include "items/kind.hpp"
// The build writes this. It includes items/NAME/NAME.hpp for each folder.
#include "kind_headers.inc"

namespace vecgon::app {

/// Every kind of item, in the order of the Add menu.
using Content = std::variant<PolygonItem, Probe, Ray, Vectors, PolarPoint, Disc, Mover, Target,
                             Launcher, Stick, Crowd, Arena, Player, MovingPlatform, CameraItem,
                             BooleanItem, Backdrop, Caption, Ruler>;

struct Item : ItemHeader {
    Content content;

    /// Only for a kind that has an outline.
    [[nodiscard]] const Polygon& polygon() const;
    /// Zero for any other kind.
    [[nodiscard]] float radius() const;
    /// Of the outline with its radius.
    [[nodiscard]] Rect bounds() const { return bounds_of(polygon(), radius()); }
};

/// Items never change once shared, so an equal pointer means an equal item.
using ItemPtr = std::shared_ptr<const Item>;

// What follows passes a call on to the item's kind. kind.hpp says what each means.

/// One default item of each kind.
std::vector<Content> all_kinds();
const Kind& kind_of(const Content&);
inline Roles roles_of(const Content& content) { return kind_of(content).roles; }
std::vector<Preset<Content>> presets_of(const Content&);
std::optional<Companion<Content>> companion_of(Content&);
void size_new_item(Content&, float unit);
void stand_new_item_upright(Content&, bool y_up);
/// The items of other kinds that its outline can become. None if it has no outline.
std::vector<Conversion<Content>> conversions_of(const Content&);
/// `into` is one of its `conversions_of`.
Content converted(const Content&, const Conversion<Content>& into);

Fields fields_of(Content&);
Fields fields(Transform&);
/// By its settings and its outline.
bool same_content(Content, Content);
void edit_derived_fields(Content&, const FieldEditor&);
bool names_shapes(const Content&);
std::vector<std::string*> shape_names_of(Content&);
/// Makes it name `to` wherever it named `from`. False if it did not.
bool redirect(Content&, const std::string& from, const std::string& to);

Handles handles_of(const Content&);
/// Whether a drag of this handle is a drag of the item.
bool moves_whole_item(const Content&, std::size_t handle);
void drag_handle(Content&, std::size_t handle, Vec2 to);
/// Where it is, as one point. Empty if it has no place of its own.
std::optional<Vec2> anchor_of(const Content&);
Rect extent_of(const Content&);
void shift(Content&, Point by);
/// A box around the numbers that `shift` changes.
Rect shifted_numbers(Content);

/// Null for a kind that has none.
const Polygon* outline_of(const Content&);
Polygon* outline_of(Content&);
float* radius_of(Content&);
/// Zero for a kind that has no outline.
float radius_in(const Content&);
Side* one_way_of(Content&);
bool* open_of(Content&);
ImagePtr* image_of(Content&);
const ImagePtr* image_of(const Content&);
/// Empty for a hidden item too.
std::optional<PlacedImage> placed_image_of(const Item&);
inline const Polygon* visible_outline(const Item& item) {
    return item.visible ? outline_of(item.content) : nullptr;
}
/// Empty for a hidden item too, as are `query_region_of` and `actor_of`.
std::optional<SceneCollider> collider_of(const ItemPtr&);
std::optional<Vec2> point_geometry_of(const Content&);
std::string_view lost_as_geometry(const Content&);

struct ItemAnswer {
    std::any value;
    std::vector<ItemId> subjects;
};

std::optional<Rect> query_region_of(const Item&);
/// These two are for an item that has a query region.
ItemAnswer ask_item(const Item&, const Colliders&, bool compare);
void write_item_tests(const Item&, const Colliders&, TestFile&);

ActorPtr actor_of(const ItemPtr&);
bool can_be_followed(const Content&);
/// An empty `state` is made anew.
bool animate_item(const Content&, std::any& state, const AnimationContext&);

Report describe_item(const Content&, const ItemContext&);
void paint_item(const Content&, const ItemContext&, const Canvas&);
void write_item_code(const Content&, const ItemContext&, Snippet&);

}  // namespace vecgon::app
