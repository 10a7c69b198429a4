#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "base/field.hpp"
#include "base/image.hpp"
#include "base/point.hpp"
#include "items/context.hpp"

// A kind of item is a plain struct in a folder of its own, with a `kind` and the functions that
// these concepts name. It is listed in `Content`, in item.hpp, and nothing else knows of it.
namespace vecgon::app {

/// What a kind does besides the basics. Each role has a concept below.
struct Roles {
    bool outline = false, collider = false, query = false, actor = false, animated = false;
    bool remark = false;  ///< It only explains the rest, and its words are placed before theirs.
};

struct Kind {
    std::string_view key;  ///< In the scene file.
    std::string_view label;
    std::string_view help;
    Roles roles{};
    int version = 1;  ///< Of the scene format that first had it.
};

struct Handle {
    Vec2 at;
    std::string_view hint;
    bool only_if_selected = false;
    /// Its drag goes on from the frame before and not from the press, so it can wind past a turn.
    bool winds = false;
    /// Of a paragraph that hangs from it and is held by it, in pixels before the UI scale.
    Point words{};
};

/// The first moves the whole item, unless that has an outline to be dragged by.
using Handles = std::vector<Handle>;

template <class K>
concept ItemKind = std::semiregular<K> && requires(K item, const K same, const ItemContext& context,
                                                   const Canvas& canvas, Snippet& snippet) {
    { K::kind } -> std::same_as<const Kind&>;
    /// Its settings, for the inspector and the scene file.
    { fields(item) } -> std::same_as<Fields>;
    { handles(same) } -> std::same_as<Handles>;
    /// What Fit shows.
    { extent(same) } -> std::same_as<Rect>;
    { describe(same, context) } -> std::same_as<Report>;
    paint(same, context, canvas);
    write_code(same, context, snippet);
};

/// It has vertices to drag, a transform and a radius to edit, and rings in the scene file.
template <class K>
concept OutlineRole = requires(K item) {
    { item.polygon } -> std::same_as<Polygon&>;
    { item.radius } -> std::same_as<float&>;
};

/// Others run into it. The scene paints, validates, pairs and exports it.
template <class K>
concept ColliderRole = requires(const K item) {
    { collider(item) } -> std::same_as<ColliderGeometry>;
};

/// It asks something about the colliders. The scene keeps the answer.
template <class K>
concept QueryRole = requires(const K item, const QueryContext& context,
                             const typename K::Answer answer, TestFile& file) {
    /// A collider outside this cannot change the answer. Empty while it asks nothing.
    { query_region(item) } -> std::same_as<std::optional<Rect>>;
    { ask(item, context) } -> std::same_as<typename K::Answer>;
    /// The colliders that the answer is about.
    { subjects(answer) } -> std::same_as<std::vector<ItemId>>;
    write_tests(item, context, file);
};

/// The colliders that a query's tests are to cover: all of a small scene's, or else its subjects.
template <class K>
std::vector<SceneCollider> tested_against(const K& item, const QueryContext& context,
                                          const TestFile& file) {
    if (file.exhaustive) return {context.colliders.all().begin(), context.colliders.all().end()};
    std::vector<SceneCollider> found;
    for (const ItemId id : subjects(ask(item, context)))
        found.push_back(*context.colliders.find(id));
    return found;
}

/// It moves, fires, or listens to the controls.
template <class K>
concept ActorRole = requires(const K item) {
    { actor(item) } -> std::same_as<Actor>;
};

/// An actor that brings a state of its own to any time. The timeline keeps that state.
template <class K>
concept AnimatedRole = K::kind.roles.actor && requires(const K item, typename K::State state,
                                                       const AnimationContext& context) {
    /// False if it needs more calls to get there.
    { animate(item, state, context) } -> std::same_as<bool>;
};

// A kind defines any of the rest that it needs.

/// The points that move with it. Otherwise that is its outline, or a member called `position`.
template <class K>
concept HasPositions = requires(K item) {
    { positions(item) } -> std::same_as<std::vector<Vec2*>>;
};

/// For the handles that do not move the whole item.
template <class K>
concept HasDrag = requires(K item, std::size_t handle, Vec2 to) { drag(item, handle, to); };

/// Gives a new item a size that suits a view in which `unit` is a handy length.
template <class K>
concept HasStartSize = requires(K item, float unit) { start_at_size(item, unit); };

template <class K>
struct Preset {
    std::string_view label;
    K item;
};

/// The ways to add it, if the Add menu is to offer several.
template <class K>
concept HasPresets = requires(const K item) { presets(item); };

/// The inspector lists these in every frame, so nothing is made until one is chosen.
template <class K>
struct Conversion {
    std::string_view label, help;
    std::function<K(const ColliderGeometry& from)> make;
};

/// The ways that another kind's outline can be made into one of this kind.
template <class K>
concept HasConversions = requires(const K item) { conversions(item); };

/// Tells a new item which way is up in the view.
template <class K>
concept HasUp = requires(K item, bool y_up) { stand_upright(item, y_up); };

/// It can be made solid from one side only.
template <class K>
concept HasOneWay = requires(K item) {
    { item.one_way } -> std::same_as<Side&>;
};

/// Its outline can be an open chain.
template <class K>
concept HasOpen = requires(K item) {
    { item.open } -> std::same_as<bool&>;
};

/// It shows an image behind the shapes. The scene paints, saves and traces that, and such an item
/// is added by choosing a file.
template <class K>
concept HasImage = requires(K item) {
    { item.image } -> std::same_as<ImagePtr&>;
    { placed_image(item) } -> std::same_as<PlacedImage>;
};

/// The settings that name colliders. In any other kind, a name is of something to follow.
template <class K>
concept HasShapeNames = requires(K item) {
    { shape_names(item) } -> std::same_as<std::vector<std::string*>>;
};

template <class Other>
struct Companion {
    std::string* name = nullptr;
    Other item;
    bool or_any_followed = false;  ///< Anything in the scene that can be followed will do.
};

/// What a new item needs in its scene, and the setting that is to name it: an optional `Companion`.
template <class K>
concept HasCompanion = requires(K item) { companion(item); };

/// Shows a field in the inspector, and says whether it was changed.
using FieldEditor = std::function<bool(const Field&)>;

/// Shows values that are not settings but follow from them, and applies a change to one.
template <class K>
concept HasDerivedFields = requires(K item, const FieldEditor& edit) { edit_derived(item, edit); };

/// Where it is, if formats that hold only geometry are to have it as a point.
template <class K>
concept HasPoint = requires(const K item) { as_point(item); };

/// What those formats lose of it, such as "a probe's radius".
template <class K>
concept HasMoreThanGeometry = requires(const K item) { beyond_geometry(item); };

/// Makes the compiler name what a kind lacks, or has but does not claim.
template <class K>
consteval bool check_kind() {
    static_assert(ItemKind<K>);
    constexpr Roles roles = K::kind.roles;
    static_assert(
        roles.outline || HasPositions<K> || requires(K item) { item.position; },
        "it needs a `position`, `positions` or an outline");
    if constexpr (roles.outline) static_assert(OutlineRole<K>);
    if constexpr (roles.collider) static_assert(ColliderRole<K>);
    if constexpr (roles.query) static_assert(QueryRole<K>);
    if constexpr (roles.actor) static_assert(ActorRole<K>);
    if constexpr (roles.animated) static_assert(AnimatedRole<K>);
    static_assert(roles.outline || !OutlineRole<K>, "give it the outline role");
    static_assert(roles.collider || !ColliderRole<K>, "give it the collider role");
    static_assert(roles.query || !QueryRole<K>, "give it the query role");
    static_assert(roles.actor || !ActorRole<K>, "give it the actor role");
    static_assert(roles.animated || !AnimatedRole<K>, "give it the animated role");
    return true;
}

}  // namespace vecgon::app
