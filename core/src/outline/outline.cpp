#include "outline/outline.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <numeric>
#include <utility>

#include "exact/predicates.hpp"
#include "math/boxes.hpp"
#include "math/ordering.hpp"

namespace vecgon::detail {
namespace {

/// Sets a point of a leaf. The end of its last edge also fills the spare points.
void set_point(Leaf& leaf, std::uint32_t i, Vec2 point) noexcept {
    const std::uint32_t last = i == leaf.edge_count ? fanout : i;
    for (; i <= last; ++i) {
        leaf.x[i] = point.x;
        leaf.y[i] = point.y;
    }
}

/// The leaf whose first vertex is `start` of a ring, which itself starts at vertex `begin`.
Leaf leaf_of(std::span<const Vec2> ring, std::uint32_t start, std::uint32_t begin) noexcept {
    const auto size = static_cast<std::uint32_t>(ring.size());
    Leaf leaf;
    leaf.first_vertex = begin + start;
    leaf.edge_count = std::min(fanout, size - start);
    for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
        leaf.x[i] = ring[start + i].x;
        leaf.y[i] = ring[start + i].y;
    }
    const std::uint32_t end = start + leaf.edge_count;
    set_point(leaf, leaf.edge_count, ring[end == size ? 0 : end]);
    return leaf;
}

/// Orders rings so that neighbours in the order are near each other, as the tree's boxes need.
/// The splits fall at powers of two, which is where the tree divides rings of one leaf each.
void order_by_place(std::span<std::uint32_t> order, std::span<const std::span<const Vec2>> rings) {
    if (order.size() <= 2) return;
    Aabb box{rings[order[0]][0], rings[order[0]][0]};
    for (const std::uint32_t ring : order) box = box_union(box, {rings[ring][0], rings[ring][0]});
    const auto axis = box.max.x - box.min.x > box.max.y - box.min.y ? &Vec2::x : &Vec2::y;
    const std::size_t half = std::bit_floor(order.size() - 1);
    select_least(order, half, [&](std::uint32_t a, std::uint32_t b) {
        return std::pair(rings[a][0].*axis, a) < std::pair(rings[b][0].*axis, b);
    });
    order_by_place(order.first(half), rings);
    order_by_place(order.subspan(half), rings);
}

/// See `Summary::least_turn`. Rounded toward zero.
float least_turn(const Leaf& ring) noexcept {
    if (ring.edge_count < 3) return 0;
    const std::uint32_t count = ring.edge_count;
    const double winding = orientation(ring.point(0), ring.point(1), ring.point(2));
    const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const RoughCross rough =
            rough_cross({ring.point(a), ring.point(b)}, {ring.point(a), ring.point(c)});
        return winding * rough.value - rough.error;
    };
    // In a convex ring, the vertex that is nearest to an edge's line is a neighbour of the edge.
    double least = FLT_MAX;
    for (std::uint32_t i = 0; i < count; ++i)
        least = std::min(least, turn((i == 0 ? count : i) - 1, i, i + 1));
    // Five or more such turns could go round twice, unless the rest fan out from the first edge.
    for (std::uint32_t i = 2; count > 4 && i + 1 < count; ++i) {
        if (turn(0, i, i + 1) <= 0 || turn(0, 1, i + 1) <= 0) return 0;
    }
    return least < 0x1p-120 ? 0 : static_cast<float>(winding * least * (1 - 0x1p-23));
}

float reach_of(const Aabb& box) noexcept {
    const Vec2 reach = upper(-box.min, box.max);
    return std::max(reach.x, reach.y);
}

/// The vertices of a polygon that has no outline, with room for one more.
struct FewVertices {
    explicit FewVertices(const PolygonState& state) noexcept
        : count(state.empty() ? 0 : state.only_leaf.edge_count) {
        for (std::uint32_t i = 0; i < count; ++i) points[i] = state.only_leaf.point(i);
    }

    void assign_to(PolygonState& state) const {
        const std::span<const Vec2> ring(points.data(), count);
        assign_rings(state, {&ring, 1});
    }

    std::array<Vec2, fanout + 1> points;
    std::uint32_t count;
};

}  // namespace

void assign_rings(PolygonState& state, std::span<const std::span<const Vec2>> rings,
                  PointIndex index) {
    if (rings.size() > 1 || rings[0].size() > fanout) {
        state.outline.edit().assign(rings, index);
        state.summary = state.outline.get()->summary();
        return;
    }
    state.only_leaf = leaf_of(rings[0], 0, 0);
    state.summary = {.leaf_count = 1,
                     .ring_count = 1,
                     .least_turn = least_turn(state.only_leaf),
                     .reach = reach_of(local_box(state.only_leaf))};
}

void add_vertex_to(PolygonState& state, Vec2 local) {
    if (state.outline.get() == nullptr) {
        FewVertices few(state);
        few.points[few.count++] = local;
        return few.assign_to(state);
    }
    state.outline.edit().add_vertex(local);
    state.summary = state.outline.get()->summary();
}

void set_vertex_of(PolygonState& state, std::uint32_t index, Vec2 local) {
    if (state.outline.get() == nullptr) {
        FewVertices few(state);
        few.points[index] = local;
        return few.assign_to(state);
    }
    state.outline.edit().set_vertex(index, local);
    state.summary = state.outline.get()->summary();
}

void Outline::assign(std::span<const std::span<const Vec2>> source, PointIndex index) {
    rings.reserve(source.size());
    std::uint32_t begin = 0;
    std::size_t leaf_count = 0;
    for (const std::span<const Vec2> ring : source) {
        rings.push_back({begin, begin + static_cast<std::uint32_t>(ring.size()), 0});
        begin = rings.back().end;
        leaf_count += (ring.size() + fanout - 1) / fanout;
    }
    leaves.reserve(leaf_count);

    const auto append = [&](std::size_t ring) {
        rings[ring].first_leaf = static_cast<std::uint32_t>(leaves.size());
        for (std::uint32_t start = 0; start < source[ring].size(); start += fanout) {
            leaves.push_back(leaf_of(source[ring], start, rings[ring].begin));
        }
    };
    // The last ring's leaves stay last, where `add_vertex` can extend them.
    std::vector<std::uint32_t> order(source.size() - 1);
    std::iota(order.begin(), order.end(), 0U);
    order_by_place(order, source);
    for (const std::uint32_t ring : order) append(ring);
    append(order.size());

    tree.build(leaves, leaves.size());
    if (tree.height() == 0 || index == PointIndex::none) return;
    const Aabb box = tree.box(leaves, tree.height(), 0);
    if (box.min.x < box.max.x && box.min.y < box.max.y) {
        grid.emplace_back(leaves, box);
    }
}

void Outline::add_vertex(Vec2 local) {
    const std::uint32_t index = vertex_count();
    const Vec2 ring_start = leaves.back().point(fanout);
    if (leaves.back().edge_count == fanout) leaves.emplace_back().first_vertex = index;
    Leaf& leaf = leaves.back();
    set_point(leaf, ++leaf.edge_count, ring_start);
    ++rings.back().end;
    set_vertex(index, local);
}

void Outline::set_vertex(std::uint32_t index, Vec2 local) {
    const Ring& ring = rings[ring_of(index)];
    const std::uint32_t starts = index - ring.begin;
    const std::uint32_t ends = (index == ring.begin ? ring.end : index) - 1 - ring.begin;
    const std::uint32_t starts_in = ring.first_leaf + starts / fanout;
    const std::uint32_t ends_in = ring.first_leaf + ends / fanout;
    set_point(leaves[starts_in], starts % fanout, local);
    set_point(leaves[ends_in], ends % fanout + 1, local);
    grid.clear();
    unpaired_edges.forget();
    tree.update(leaves, starts_in);
    if (ends_in != starts_in) tree.update(leaves, ends_in);
}

std::uint32_t Outline::ring_of(std::uint32_t vertex) const noexcept {
    const auto found = std::partition_point(rings.begin(), rings.end() - 1,
                                            [&](const Ring& ring) { return ring.end <= vertex; });
    return static_cast<std::uint32_t>(found - rings.begin());
}

Segment Outline::edge(std::uint32_t vertex) const noexcept {
    const Ring& ring = rings[ring_of(vertex)];
    const std::uint32_t along = vertex - ring.begin;
    const Leaf& leaf = leaves[ring.first_leaf + along / fanout];
    return {leaf.point(along % fanout), leaf.point(along % fanout + 1)};
}

bool Outline::starts_a_ring(LeafRange range) const noexcept {
    return rings[ring_of(leaves[range.last].first_vertex)].first_leaf >= range.first;
}

std::array<Vec2, 4> Outline::path_ends(LeafRange range) const noexcept {
    const auto start_of_ring = [this](const Leaf& leaf) {
        return leaves[rings[ring_of(leaf.first_vertex)].first_leaf].point(0);
    };
    const Leaf& first = leaves[range.first];
    const Leaf& last = leaves[range.last];
    return {first.point(0), start_of_ring(first), start_of_ring(last), last.point(fanout)};
}

Summary Outline::summary() const noexcept {
    Aabb box = tree.box(leaves, tree.height(), 0);
    if (tree.height() == 0) {
        for (const Leaf& leaf : leaves) box = box_union(box, local_box(leaf));
    }
    return {.leaves = leaves.data(),
            .grid = grid.empty() ? nullptr : grid.data(),
            .leaf_count = static_cast<std::uint32_t>(leaves.size()),
            .ring_count = static_cast<std::uint32_t>(rings.size()),
            .reach = reach_of(box)};
}

SharedOutline::SharedOutline(const SharedOutline& other) noexcept : outline_(other.outline_) {
    if (outline_ != nullptr) outline_->owners.value.fetch_add(1, std::memory_order_relaxed);
}

SharedOutline::SharedOutline(SharedOutline&& other) noexcept
    : outline_(std::exchange(other.outline_, nullptr)) {}

SharedOutline& SharedOutline::operator=(SharedOutline other) noexcept {
    std::swap(outline_, other.outline_);
    return *this;
}

SharedOutline::~SharedOutline() {
    if (outline_ != nullptr &&
        outline_->owners.value.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        delete outline_;
    }
}

Outline& SharedOutline::edit() {
    // Not a shared_ptr: its use_count() does not order this thread's writes after others' reads.
    if (outline_ == nullptr || outline_->owners.value.load(std::memory_order_acquire) > 1) {
        SharedOutline own;
        own.outline_ = outline_ == nullptr ? new Outline() : new Outline(*outline_);
        std::swap(outline_, own.outline_);
    }
    return *outline_;
}

}  // namespace vecgon::detail
