#include "world/box_tree.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "exact/wide.hpp"
#include "math/boxes.hpp"
#include "math/ordering.hpp"

namespace vecgon::detail {
namespace {

using Child = BoxTree::Child;
using Overfull = std::array<Child, fanout + 1>;

double half_perimeter(const Aabb& box) noexcept {
    const Wide size = displacement(box.min, box.max);
    return size.x + size.y;
}

Child child_of(const BoxNode& node, std::uint32_t i) noexcept {
    return {node.boxes.box(i), node.children[i], node.layers[i]};
}

void set_child(BoxNode& node, std::uint32_t i, const Child& child) noexcept {
    node.boxes.x[0][i] = child.box.min.x;
    node.boxes.y[0][i] = child.box.min.y;
    node.boxes.x[1][i] = child.box.max.x;
    node.boxes.y[1][i] = child.box.max.y;
    node.children[i] = child.number;
    node.layers[i] = child.layers;
}

std::uint32_t place_of(const BoxNode& node, std::uint32_t number) noexcept {
    return static_cast<std::uint32_t>(std::ranges::find(node.children, number) -
                                      node.children.begin());
}

/// The child that grows least by taking `box`, and of those the smallest.
std::uint32_t best_child(const BoxNode& node, const Aabb& box) noexcept {
    const auto& [x, y] = node.boxes;
    std::array<float, fanout> costs;
    for (std::uint32_t i = 0; i < fanout; ++i) {
        const float size = (x[1][i] - x[0][i]) + (y[1][i] - y[0][i]);
        const float grown = (std::max(x[1][i], box.max.x) - std::min(x[0][i], box.min.x)) +
                            (std::max(y[1][i], box.max.y) - std::min(y[0][i], box.min.y));
        costs[i] = (grown - size) * 256 + size;
    }
    std::uint32_t best = 0;
    float least = costs[0];
    for (std::uint32_t i = 1; i < node.count; ++i) {
        best = costs[i] < least ? i : best;
        least = std::min(least, costs[i]);
    }
    return best;
}

/// Ordered by a key. Ranking them all has no branch to mispredict.
template <class Key>
Overfull ordered_by(const Overfull& children, const Key& key) noexcept {
    std::array<double, fanout + 1> keys;
    std::ranges::transform(children, keys.begin(), key);
    Overfull ordered;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        std::size_t rank = 0;
        for (std::size_t j = 0; j < i; ++j) rank += std::size_t{keys[j] <= keys[i]};
        for (std::size_t j = i + 1; j < keys.size(); ++j) rank += std::size_t{keys[j] < keys[i]};
        ordered[rank] = children[i];
    }
    return ordered;
}

Wide twice_centre(const Aabb& box) noexcept { return widened(box.min) + widened(box.max); }

/// The first `count` go in one node, and the rest in another.
struct Split {
    Overfull children;
    std::uint32_t count = min_children;
    double cost = std::numeric_limits<double>::infinity();
};

Split best_split(const Overfull& children, double Wide::* axis) noexcept {
    Split split{ordered_by(children, [axis](const Child& c) { return twice_centre(c.box).*axis; })};
    std::array<Aabb, fanout + 1> from;
    from[fanout] = split.children[fanout].box;
    for (std::uint32_t i = fanout; i-- > 0;)
        from[i] = box_union(from[i + 1], split.children[i].box);
    Aabb before = split.children[0].box;
    for (std::uint32_t count = 1; count + min_children <= fanout + 1; ++count) {
        const double cost =
            half_perimeter(before) * count + half_perimeter(from[count]) * (fanout + 1 - count);
        if (count >= min_children && cost < split.cost) {
            split.cost = cost;
            split.count = count;
        }
        before = box_union(before, split.children[count].box);
    }
    return split;
}

}  // namespace

void BoxTree::insert(const Child& item) {
    if (item.number >= homes_.size()) homes_.resize(item.number + std::size_t{1});
    insert_at(0, item, true);
}

void BoxTree::remove(std::uint32_t item) { remove_from(homes_[item], item); }

void BoxTree::update(const Child& item) {
    const std::uint32_t home = homes_[item.number];
    BoxNode& node = nodes_[home];
    const std::uint32_t place = place_of(node, item.number);
    Aabb others = node.boxes.box(place == 0 ? node.count - 1 : 0);
    for (std::uint32_t i = 0; i < node.count; ++i) {
        if (i != place) others = box_union(others, node.boxes.box(i));
    }
    // An item that has left the others of its node looks for a better one.
    if (boxes_meet(others, item.box)) {
        set_child(node, place, item);
        refit_above(home);
        return;
    }
    remove(item.number);
    insert(item);
}

Child BoxTree::summary_of(std::uint32_t node) const noexcept {
    const BoxNode& own = nodes_[node];
    Child all{own.boxes.box(0), node, own.layers[0]};
    for (std::uint32_t i = 1; i < own.count; ++i) {
        all.box = box_union(all.box, own.boxes.box(i));
        all.layers |= own.layers[i];
    }
    return all;
}

std::uint32_t BoxTree::new_node(std::uint32_t level) {
    auto node = static_cast<std::uint32_t>(nodes_.size());
    if (spare_nodes_.empty()) {
        nodes_.emplace_back();
    } else {
        node = spare_nodes_.back();
        spare_nodes_.pop_back();
    }
    nodes_[node].count = 0;
    nodes_[node].level = level;
    return node;
}

void BoxTree::append(std::uint32_t node, const Child& child) noexcept {
    BoxNode& own = nodes_[node];
    set_child(own, own.count++, child);
    (own.level == 0 ? homes_[child.number] : nodes_[child.number].parent) = node;
}

void BoxTree::insert_at(std::uint32_t level, const Child& child, bool may_evict) {
    std::uint32_t at = root_;
    while (nodes_[at].level > level) {
        BoxNode& node = nodes_[at];
        const std::uint32_t i = best_child(node, child.box);
        at = node.children[i];
        set_child(node, i,
                  {box_union(node.boxes.box(i), child.box), at, node.layers[i] | child.layers});
    }
    if (nodes_[at].count < fanout) return append(at, child);
    overflow(at, child, may_evict);
}

void BoxTree::overflow(std::uint32_t node, const Child& extra, bool may_evict) {
    const std::uint32_t level = nodes_[node].level;
    Overfull children;
    for (std::uint32_t i = 0; i < fanout; ++i) children[i] = child_of(nodes_[node], i);
    children.back() = extra;

    // As in the R*-tree, the outermost children first look for a better place. That undoes choices
    // that were made when the tree held little.
    if (may_evict && level > 0 && node != root_) {
        constexpr std::uint32_t kept = 6;
        const Wide centre = twice_centre(box_union(summary_of(node).box, extra.box));
        children = ordered_by(children, [centre](const Child& child) {
            return wide_dot(twice_centre(child.box) - centre, twice_centre(child.box) - centre);
        });
        nodes_[node].count = 0;
        for (const Child& child : std::span(children).first(kept)) append(node, child);
        refit_above(node);
        for (const Child& child : std::span(children).subspan(kept)) insert_at(level, child, false);
        return;
    }

    const Split by_x = best_split(children, &Wide::x);
    const Split by_y = best_split(children, &Wide::y);
    const Split& split = by_y.cost < by_x.cost ? by_y : by_x;
    const std::uint32_t sibling = new_node(level);
    nodes_[node].count = 0;
    for (std::uint32_t i = 0; i <= fanout; ++i) {
        append(i < split.count ? node : sibling, split.children[i]);
    }
    if (node == root_) {
        root_ = new_node(level + 1);
        append(root_, summary_of(node));
        return append(root_, summary_of(sibling));
    }
    const std::uint32_t parent = nodes_[node].parent;
    set_child(nodes_[parent], place_of(nodes_[parent], node), summary_of(node));
    if (nodes_[parent].count < fanout) return append(parent, summary_of(sibling));
    overflow(parent, summary_of(sibling), may_evict);
}

void BoxTree::remove_from(std::uint32_t node, std::uint32_t number) {
    BoxNode& own = nodes_[node];
    set_child(own, place_of(own, number), child_of(own, own.count - 1));
    --own.count;
    if (node == root_) {
        if (own.level == 0 || own.count > 1) return;
        root_ = own.children[0];
        return spare_nodes_.push_back(node);
    }
    if (own.count >= min_children) return refit_above(node);

    const BoxNode dissolved = own;
    remove_from(dissolved.parent, node);
    spare_nodes_.push_back(node);
    for (std::uint32_t i = 0; i < dissolved.count; ++i) {
        insert_at(dissolved.level, child_of(dissolved, i), true);
    }
}

void BoxTree::refit_above(std::uint32_t node) noexcept {
    for (; node != root_; node = nodes_[node].parent) {
        BoxNode& parent = nodes_[nodes_[node].parent];
        const std::uint32_t i = place_of(parent, node);
        const Child now = summary_of(node);
        if (now.box == parent.boxes.box(i) && now.layers == parent.layers[i]) return;
        set_child(parent, i, now);
    }
}

}  // namespace vecgon::detail
