#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <vecgon/polygon.hpp>

#include "base/item_header.hpp"
#include "base/point.hpp"

namespace vecgon::app {

/// The world vertices of the shape that is being edited, in runs with boxes. With it, a frame reads
/// a long outline once, and then visits only the runs that it can see.
class VertexCache {
public:
    /// Takes another shape, or null. If that is an edit of the last one which kept its rings, gives
    /// the box of the edges that moved, old and new: the even-odd fill can differ only there.
    std::optional<Rect> follow(ItemId, const std::shared_ptr<const Polygon>&);

    /// Visits the vertices of any polygon in order. Of the cached one's runs that lie outside
    /// `seen`, it visits only the two ends.
    template <class Visit>
    void each_vertex(const Polygon& polygon, IndexRange range, const Rect& seen,
                     Visit visit) const {
        const bool cached = polygon_.get() == &polygon;
        for (std::size_t i = range.begin; i < range.end; ++i) {
            visit(cached ? vertices_[i] : polygon.vertex(i));
            if (cached && i % run == 0 && i + run <= range.end && !seen.meets(boxes_[i / run]))
                i += run - 2;
        }
    }

private:
    static constexpr std::size_t run = 128;

    ItemId id_ = 0;
    std::shared_ptr<const Polygon> polygon_;
    std::vector<Vec2> vertices_;
    std::vector<Rect> boxes_;
};

}  // namespace vecgon::app
