#include "items/item.hpp"

#include <utility>

#include "base/outline.hpp"

namespace vecgon::app {
namespace {

template <class... Kinds>
constexpr bool check_kinds(const std::variant<Kinds...>* /*list*/) {
    return (check_kind<Kinds>() && ...);
}
static_assert(check_kinds(static_cast<Content*>(nullptr)));

/// Calls `act` if the item's kind has the role, and otherwise gives a default `Value`.
template <bool Roles::* role, class Value, class Variant, class Act>
Value in_role(Variant& content, Act act) {
    return std::visit(
        [&]<class K>(K& item) -> Value {
            if constexpr (K::kind.roles.*role)
                return act(item);
            else
                return Value();
        },
        content);
}

std::optional<Actor> actor_in(const Content& content) {
    return in_role<&Roles::actor, std::optional<Actor>>(
        content, [](const auto& item) { return actor(item); });
}

template <class Pointer, class Variant>
Pointer* image_in(Variant& content) {
    Pointer* image = nullptr;
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasImage<std::remove_const_t<K>>) image = &item.image;
        },
        content);
    return image;
}

std::vector<Vec2*> positions_of(Content& content) {
    return std::visit(
        []<class K>(K& item) -> std::vector<Vec2*> {
            if constexpr (HasPositions<K>)
                return positions(item);
            else if constexpr (K::kind.roles.outline)
                return {};
            else
                return {&item.position};
        },
        content);
}

}  // namespace

std::vector<Content> all_kinds() {
    return []<std::size_t... index>(std::index_sequence<index...>) {
        return std::vector<Content>{Content(std::in_place_index<index>)...};
    }(std::make_index_sequence<std::variant_size_v<Content>>{});
}

const Kind& kind_of(const Content& content) {
    return std::visit([]<class K>(const K&) -> const Kind& { return K::kind; }, content);
}

std::vector<Preset<Content>> presets_of(const Content& content) {
    std::vector<Preset<Content>> all;
    std::visit(
        [&]<class K>(const K& item) {
            if constexpr (HasPresets<K>) {
                for (const auto& preset : presets(item)) all.push_back({preset.label, preset.item});
            }
        },
        content);
    return all;
}

std::optional<Companion<Content>> companion_of(Content& content) {
    return std::visit(
        []<class K>(K& item) -> std::optional<Companion<Content>> {
            if constexpr (HasCompanion<K>) {
                if (const auto other = companion(item))
                    return Companion<Content>{other->name, other->item, other->or_any_followed};
            }
            return std::nullopt;
        },
        content);
}

void size_new_item(Content& content, float unit) {
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasStartSize<K>) start_at_size(item, unit);
        },
        content);
}

void stand_new_item_upright(Content& content, bool y_up) {
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasUp<K>) stand_upright(item, y_up);
        },
        content);
}

std::vector<Conversion<Content>> conversions_of(const Content& content) {
    std::vector<Conversion<Content>> all;
    if (!roles_of(content).outline) return all;
    for (const Content& other : all_kinds()) {
        if (other.index() == content.index()) continue;
        std::visit(
            [&]<class K>(const K& kind) {
                if constexpr (HasConversions<K>) {
                    for (const Conversion<K>& each : conversions(kind))
                        all.push_back({each.label, each.help, each.make});
                }
            },
            other);
    }
    return all;
}

Content converted(const Content& content, const Conversion<Content>& into) {
    return into.make(
        in_role<&Roles::outline, ColliderGeometry>(content, []<class K>(const K& item) {
            if constexpr (K::kind.roles.collider)
                return collider(item);
            else
                return ColliderGeometry{&item.polygon, item.radius};
        }));
}

Fields fields_of(Content& content) {
    return std::visit([](auto& item) { return fields(item); }, content);
}

Fields fields(Transform& t) {
    return {
        {"translation", "Position", &t.translation, "Where the shape's own origin is", "units"},
        {"rotation", "Rotation", &t.rotation,
         "About the shape's own origin; positive turns +x toward +y", "degrees",
         half_turn_each_way},
        {"scale",
         "Scale",
         &t.scale,
         "On the shape's own axes; a negative scale mirrors",
         "times",
         {-3, 3}},
    };
}

bool same_content(Content a, Content b) {
    if (a.index() != b.index() || !std::ranges::equal(fields_of(a), fields_of(b), same_value))
        return false;
    const Polygon *first = outline_of(a), *second = outline_of(b);
    return first == nullptr || (first->transform() == second->transform() &&
                                local_rings(*first) == local_rings(*second));
}

void edit_derived_fields(Content& content, const FieldEditor& edit) {
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasDerivedFields<K>) edit_derived(item, edit);
        },
        content);
}

bool names_shapes(const Content& content) {
    return std::visit([]<class K>(const K&) { return HasShapeNames<K>; }, content);
}

std::vector<std::string*> shape_names_of(Content& content) {
    std::vector<std::string*> names;
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasShapeNames<K>) names = shape_names(item);
        },
        content);
    return names;
}

bool redirect(Content& content, const std::string& from, const std::string& to) {
    bool changed = false;
    for (const Field& field : fields_of(content)) {
        auto* const* reference = std::get_if<std::string*>(&field.value);
        if (reference == nullptr || **reference != from) continue;
        **reference = to;
        changed = true;
    }
    return changed;
}

Handles handles_of(const Content& content) {
    return std::visit([](const auto& item) { return handles(item); }, content);
}

bool moves_whole_item(const Content& content, std::size_t handle) {
    return handle == 0 && !roles_of(content).outline;
}

void drag_handle(Content& content, std::size_t handle, Vec2 to) {
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasDrag<K>) drag(item, handle, to);
        },
        content);
}

std::optional<Vec2> anchor_of(const Content& content) {
    if (const Polygon* outline = outline_of(content)) return pivot(*outline);
    const Handles all = handles_of(content);
    return all.empty() ? std::nullopt : std::optional(all[0].at);
}

Rect extent_of(const Content& content) {
    return std::visit([](const auto& item) { return extent(item); }, content);
}

void shift(Content& content, Point by) {
    if (Polygon* outline = outline_of(content)) {
        Transform transform = outline->transform();
        transform.translation = narrow(widen(transform.translation) + by);
        (void)outline->set_transform(transform);
    }
    for (Vec2* position : positions_of(content)) *position = narrow(widen(*position) + by);
}

Rect shifted_numbers(Content content) {
    Rect box;
    if (const Polygon* outline = outline_of(content)) {
        box = widen(outline->bounds());
        box.add(widen(outline->transform().translation));
    }
    for (const Vec2* position : positions_of(content)) box.add(widen(*position));
    return box;
}

const Polygon* outline_of(const Content& content) {
    return in_role<&Roles::outline, const Polygon*>(content,
                                                    [](auto& item) { return &item.polygon; });
}

Polygon* outline_of(Content& content) {
    return in_role<&Roles::outline, Polygon*>(content, [](auto& item) { return &item.polygon; });
}

float* radius_of(Content& content) {
    return in_role<&Roles::outline, float*>(content, [](auto& item) { return &item.radius; });
}

Side* one_way_of(Content& content) {
    Side* side = nullptr;
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasOneWay<K>) side = &item.one_way;
        },
        content);
    return side;
}

bool* open_of(Content& content) {
    bool* open = nullptr;
    std::visit(
        [&]<class K>(K& item) {
            if constexpr (HasOpen<K>) open = &item.open;
        },
        content);
    return open;
}

ImagePtr* image_of(Content& content) { return image_in<ImagePtr>(content); }
const ImagePtr* image_of(const Content& content) { return image_in<const ImagePtr>(content); }

std::optional<PlacedImage> placed_image_of(const Item& owner) {
    std::optional<PlacedImage> placed;
    std::visit(
        [&]<class K>(const K& item) {
            if constexpr (HasImage<K>) placed = placed_image(item);
        },
        owner.content);
    return owner.visible ? placed : std::nullopt;
}

const Polygon& Item::polygon() const { return *outline_of(content); }

float Item::radius() const { return radius_in(content); }

float radius_in(const Content& content) {
    return in_role<&Roles::outline, float>(content, [](auto& item) { return item.radius; });
}

std::optional<SceneCollider> collider_of(const ItemPtr& owner) {
    if (!owner->visible) return std::nullopt;
    return in_role<&Roles::collider, std::optional<SceneCollider>>(
        owner->content, [&](const auto& item) { return SceneCollider{owner, collider(item)}; });
}

std::optional<Vec2> point_geometry_of(const Content& content) {
    std::optional<Vec2> point;
    std::visit(
        [&]<class K>(const K& item) {
            if constexpr (HasPoint<K>) point = as_point(item);
        },
        content);
    return point;
}

std::string_view lost_as_geometry(const Content& content) {
    std::string_view lost;
    std::visit(
        [&]<class K>(const K& item) {
            if constexpr (HasMoreThanGeometry<K>) lost = beyond_geometry(item);
        },
        content);
    return lost;
}

std::optional<Rect> query_region_of(const Item& owner) {
    if (!owner.visible) return std::nullopt;
    return in_role<&Roles::query, std::optional<Rect>>(
        owner.content, [](const auto& item) { return query_region(item); });
}

ItemAnswer ask_item(const Item& owner, const Colliders& colliders, bool compare) {
    return in_role<&Roles::query, ItemAnswer>(owner.content, [&](const auto& item) {
        auto answer = ask(item, {owner, colliders, compare});
        std::vector<ItemId> about = subjects(answer);
        return ItemAnswer{std::move(answer), std::move(about)};
    });
}

void write_item_tests(const Item& owner, const Colliders& colliders, TestFile& file) {
    in_role<&Roles::query, void>(
        owner.content, [&](const auto& item) { write_tests(item, {owner, colliders}, file); });
}

ActorPtr actor_of(const ItemPtr& owner) {
    std::optional<Actor> part = owner->visible ? actor_in(owner->content) : std::nullopt;
    if (!part) return nullptr;
    part->item = owner;
    return std::make_shared<const Actor>(std::move(*part));
}

bool can_be_followed(const Content& content) {
    const std::optional<Actor> part = actor_in(content);
    return part && part->can_be_followed();
}

bool animate_item(const Content& content, std::any& state, const AnimationContext& context) {
    return in_role<&Roles::animated, bool>(content, [&]<class K>(const K& item) {
        using State = typename K::State;
        auto* kept = std::any_cast<State>(&state);
        return animate(item, kept != nullptr ? *kept : state.emplace<State>(), context);
    });
}

Report describe_item(const Content& content, const ItemContext& context) {
    return std::visit([&](const auto& item) { return describe(item, context); }, content);
}

void paint_item(const Content& content, const ItemContext& context, const Canvas& canvas) {
    std::visit([&](const auto& item) { paint(item, context, canvas); }, content);
}

void write_item_code(const Content& content, const ItemContext& context, Snippet& out) {
    std::visit([&](const auto& item) { write_code(item, context, out); }, content);
}

}  // namespace vecgon::app
