#include <vecgon/polygon.hpp>

#include <algorithm>

#include "kernels/kernels.hpp"
#include "math/affine.hpp"
#include "outline/outline.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Brings the pose up to date with an outline whose world vertices are known to be finite.
void outline_changed(PolygonState& state) noexcept { kernels().place(state, state.pose.to_world); }

std::optional<Polygon> polygon_of(std::span<const std::span<const Vec2>> rings) {
    std::size_t total = 0;
    for (const std::span<const Vec2> ring : rings) {
        total += ring.size();
        if (total > max_vertices || !std::all_of(ring.begin(), ring.end(), is_finite)) {
            return std::nullopt;
        }
    }
    Polygon polygon;
    if (total > 0) {
        PolygonState& state = PolygonAccess::state(polygon);
        assign_rings(state, rings);
        outline_changed(state);
    }
    return polygon;
}

/// Raises `best` to the largest `sign * axis` among the world vertices below `node`.
void find_extreme(const EdgeView& view, const TreeNode& node, float Vec2::* axis, float sign,
                  float& best) noexcept {
    if (node.is_leaf()) {
        for (const WorldEdge& edge : view.edges(node)) {
            best = std::max(best, sign * edge.segment.a.*axis);
        }
        return;
    }
    const auto promise = [&](const TreeNode& child) {
        return sign > 0 ? child.box.max.*axis : -(child.box.min.*axis);
    };
    // The most promising child first, since it usually rules out the rest.
    UpToEight<TreeNode> children = view.children(node);
    while (children.count > 0) {
        TreeNode& child = *std::max_element(
            children.begin(), children.end(),
            [&](const TreeNode& a, const TreeNode& b) { return promise(a) < promise(b); });
        if (promise(child) <= best) return;
        find_extreme(view, child, axis, sign, best);
        child = children.items[--children.count];
    }
}

}  // namespace

std::optional<Polygon> Polygon::create(std::span<const Vec2> ring) {
    return polygon_of({&ring, 1});
}

std::optional<Polygon> Polygon::create(std::initializer_list<Vec2> ring) {
    return create(std::span(ring.begin(), ring.size()));
}

std::optional<Polygon> Polygon::from_rings(std::span<const std::vector<Vec2>> rings) {
    std::vector<std::span<const Vec2>> kept;
    for (const std::vector<Vec2>& ring : rings) {
        if (!ring.empty()) kept.emplace_back(ring);
    }
    return polygon_of(kept);
}

bool Polygon::add_vertex(Vec2 local) {
    const std::size_t count = vertex_count();
    if (count == max_vertices || !is_finite(mapped(state_.pose.to_world, local))) return false;
    add_vertex_to(state_, local);
    outline_changed(state_);
    return true;
}

bool Polygon::set_vertex(std::size_t index, Vec2 local) {
    if (index >= vertex_count() || !is_finite(mapped(state_.pose.to_world, local))) return false;
    set_vertex_of(state_, static_cast<std::uint32_t>(index), local);
    outline_changed(state_);
    return true;
}

std::size_t Polygon::vertex_count() const noexcept {
    return state_.empty() ? 0 : ring_at(state_, state_.summary.ring_count - 1).end;
}

std::size_t Polygon::ring_count() const noexcept { return state_.summary.ring_count; }

IndexRange Polygon::ring(std::size_t index) const noexcept {
    if (index >= ring_count()) return {};
    const Ring found = ring_at(state_, index);
    return {found.begin, found.end};
}

Vec2 Polygon::local_vertex(std::size_t index) const noexcept {
    if (index >= vertex_count()) return nan_point;
    return local_edge(state_, static_cast<std::uint32_t>(index)).a;
}

Vec2 Polygon::vertex(std::size_t index) const noexcept {
    return mapped(state_.pose.to_world, local_vertex(index));
}

Segment Polygon::edge(std::size_t index) const noexcept {
    if (index >= vertex_count()) return {nan_point, nan_point};
    const Segment local = local_edge(state_, static_cast<std::uint32_t>(index));
    return {mapped(state_.pose.to_world, local.a), mapped(state_.pose.to_world, local.b)};
}

Aabb Polygon::bounds() const noexcept {
    if (state_.empty()) return {};
    if (state_.summary.leaf_count <= max_flat_leaves) return state_.pose.box;
    const EdgeView view(*this);
    const auto extreme = [&](float Vec2::* axis, float sign) {
        float best = sign * view.vertex(0).*axis;
        find_extreme(view, view.root(), axis, sign, best);
        return sign * best;
    };
    return {{extreme(&Vec2::x, -1), extreme(&Vec2::y, -1)},
            {extreme(&Vec2::x, 1), extreme(&Vec2::y, 1)}};
}

bool Polygon::set_transform(const Transform& transform) noexcept {
    if (!is_finite_transform(transform) || !kernels().place(state_, affine_of(transform)))
        return false;
    transform_ = transform;
    return true;
}

bool Polygon::translate(Vec2 offset) noexcept {
    return set_position(transform_.translation + offset);
}

bool Polygon::set_position(Vec2 translation) noexcept {
    Affine to_world = state_.pose.to_world;
    to_world.offset = offset_of(translation);
    if (!is_finite(translation) || !kernels().place(state_, to_world)) return false;
    transform_.translation = translation;
    return true;
}

bool Polygon::rotate(Angle angle) noexcept {
    return set_transform({transform_.translation, transform_.rotation + angle, transform_.scale});
}

bool Polygon::scale(Vec2 factors) noexcept {
    return set_transform({transform_.translation, transform_.rotation, transform_.scale * factors});
}

bool Polygon::scale(float factor) noexcept { return scale(Vec2{factor, factor}); }

// Mirroring after a rotation is the same as mirroring before the opposite rotation.
bool Polygon::flip_horizontal() noexcept {
    return set_transform(
        {transform_.translation, -transform_.rotation, transform_.scale * Vec2{-1, 1}});
}

bool Polygon::flip_vertical() noexcept {
    return set_transform(
        {transform_.translation, -transform_.rotation, transform_.scale * Vec2{1, -1}});
}

void Polygon::reset() noexcept { set_transform({}); }

}  // namespace vecgon
