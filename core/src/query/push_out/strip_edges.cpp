#include "query/push_out/strip_edges.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "polygon/edge_view.hpp"

namespace vecgon::detail {

namespace {

/// Cutting this many needless edges into trapezoids costs about as much as a search among the rest.
constexpr std::size_t crowd = 128;

struct WindowClip {
    const EdgeView& view;
    const WindowStrip& strip;
    std::vector<Segment> edges{};
    /// The x of each end of the paths that pass below the window, and above it.
    std::vector<float> below{}, above{};

    /// Where the ends of the paths in this box belong. Null if it reaches the window.
    std::vector<float>* side_for(const Aabb& box) noexcept {
        if (box.max.y < strip.window.min.y) return &below;
        return box.min.y > strip.window.max.y ? &above : nullptr;
    }

    void descend(const TreeNode& node) {
        const Aabb box = strip.framed(node.box);
        if (!strip.meets(box)) return;
        if (std::vector<float>* side = side_for(box)) {
            for (const Vec2 end : view.path_ends(node)) side->push_back(strip.framed(end).x);
        } else if (node.is_leaf()) {
            for (const auto& [edge, index] : view.edges(node))
                add({strip.framed(edge.a), strip.framed(edge.b)});
        } else {
            for (const TreeNode& child : view.children(node)) descend(child);
        }
    }

    void add(Segment edge) {
        if (!strip.meets(box_of(edge))) return;
        if (std::vector<float>* side = side_for(box_of(edge))) {
            side->insert(side->end(), {edge.a.x, edge.b.x});
        } else {
            edges.push_back(edge);
        }
    }

    /// Adds edges at height `y` wherever an odd number of the paths pass.
    void add_stand_ins(std::vector<float>& ends, float y) {
        std::sort(ends.begin(), ends.end());
        for (std::size_t i = 0; i < ends.size(); i += 2) {
            const float from = ends[i];
            while (i + 2 < ends.size() && ends[i + 1] == ends[i + 2]) i += 2;
            const Segment edge{{from, y}, {ends[i + 1], y}};
            if (strip.meets(box_of(edge))) edges.push_back(edge);
        }
    }
};

}  // namespace

bool is_crowded(const Polygon& polygon, const WindowStrip& strip) {
    if (polygon.vertex_count() <= crowd) return false;
    const auto sticks_out = [&](const Aabb& world) {
        const Aabb box = strip.framed(world);
        return strip.meets(box) &&
               (box.min.y < strip.window.min.y || box.max.y > strip.window.max.y);
    };
    const EdgeView view(polygon);
    std::size_t count = 0;
    return any_edge(view, view.root(), sticks_out, [&](const WorldEdge& edge) {
        return !boxes_meet(strip.framed(box_of(edge.segment)), strip.window) && ++count > crowd;
    });
}

std::vector<Segment> strip_edges(const Polygon& polygon, const WindowStrip& strip) {
    std::vector<Segment> edges;
    edges.reserve(std::min<std::size_t>(polygon.vertex_count(), 64));
    const EdgeView view(polygon);
    any_edge(
        view, view.root(), [&](const Aabb& box) { return strip.meets(strip.framed(box)); },
        [&](const WorldEdge& edge) {
            edges.push_back({strip.framed(edge.segment.a), strip.framed(edge.segment.b)});
            return false;
        });
    return edges;
}

std::vector<Segment> window_edges(const Polygon& polygon, const WindowStrip& strip, bool filled) {
    const EdgeView view(polygon);
    WindowClip clip{view, strip};
    clip.descend(view.root());
    if (filled) {
        const Aabb box = strip.framed(view.root().box);
        clip.add_stand_ins(clip.below, box.min.y);
        clip.add_stand_ins(clip.above, box.max.y);
    }
    return std::move(clip.edges);
}

}  // namespace vecgon::detail
