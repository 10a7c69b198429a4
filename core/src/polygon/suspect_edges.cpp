// Shamos and Hoey's scan line. It passes the vertices in lexicographic order, which treats an
// upright edge as leaning a little to the right, and keeps the edges that it meets in order from
// below. Two edges become neighbours in that order before they cross. Both are then marked and
// taken out, so the order stays true, and no crossing point is ever constructed.

#include "polygon/suspect_edges.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <span>

#include "math/boxes.hpp"
#include "polygon/sectors.hpp"

namespace vecgon::detail {

namespace {

/// A ring's passage through a vertex, between two edges that have length.
struct Corner {
    Vec2 from, at, to;
    std::uint32_t edge_in = 0, edge_out = 0;
};

std::vector<Corner> sorted_corners(const Polygon& polygon) {
    std::vector<Corner> corners;
    corners.reserve(polygon.vertex_count());
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        const IndexRange ring = polygon.ring(r);
        const std::size_t first = corners.size();
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            const auto [a, b] = polygon.edge(i);
            if (a != b) corners.push_back({{}, a, b, 0, static_cast<std::uint32_t>(i)});
        }
        for (std::size_t i = first; i < corners.size(); ++i) {
            const Corner& before = corners[(i == first ? corners.size() : i) - 1];
            corners[i].from = before.at;
            corners[i].edge_in = before.edge_out;
        }
    }
    std::sort(corners.begin(), corners.end(), [](const Corner& a, const Corner& b) {
        return a.at != b.at ? is_left_of(a.at, b.at) : a.edge_out < b.edge_out;
    });
    return corners;
}

/// Whether the passages through one point only touch: going round it, their rays nest as brackets
/// do, and no two coincide. `through` is an edge that has the point between its ends.
bool passages_nest(std::span<const Corner> corners, std::optional<Segment> through) {
    struct Ray {
        Vec2 tip;
        std::size_t passage = 0;
    };
    const Vec2 point = corners.front().at;
    std::vector<Ray> rays;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        rays.insert(rays.end(), {{corners[i].from, i}, {corners[i].to, i}});
    }
    if (through)
        rays.insert(rays.end(), {{through->a, corners.size()}, {through->b, corners.size()}});
    std::sort(rays.begin(), rays.end(), [point](const Ray& a, const Ray& b) {
        return has_smaller_angle(point, a.tip, b.tip);
    });

    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        if (i > 0 && same_ray(point, rays[i - 1].tip, rays[i].tip)) return false;
        if (!open.empty() && open.back() == rays[i].passage) {
            open.pop_back();
        } else {
            open.push_back(rays[i].passage);
        }
    }
    return open.empty();
}

/// Whether each has its ends strictly on opposite sides of the other.
bool cross_properly(Segment e, Segment f) noexcept {
    return side_of(e, f.a) * side_of(e, f.b) < 0 && side_of(f, e.a) * side_of(f, e.b) < 0;
}

/// Orders edges that run from left to right, meet the scan line, and have not crossed before it.
/// Two that overlap are equivalent.
struct IsBelow {
    using is_transparent = void;

    bool operator()(const WorldEdge& e, const WorldEdge& f) const noexcept {
        return is_left_of(f.segment.a, e.segment.a) ? side_of_later(f.segment, e.segment) < 0
                                                    : side_of_later(e.segment, f.segment) > 0;
    }
    bool operator()(const WorldEdge& e, Vec2 point) const noexcept {
        return side_of(e.segment, point) > 0;
    }

    static int side_of_later(Segment earlier, Segment later) noexcept {
        const int side = side_of(earlier, later.a);
        return side != 0 ? side : side_of(earlier, later.b);
    }
};

class ShamosHoey {
public:
    explicit ShamosHoey(std::size_t edge_count) : places_(edge_count), suspect_(edge_count) {}

    /// Passes all the corners at one point.
    void pass(std::span<const Corner> corners) {
        for (const Corner& corner : corners) {
            if (is_left_of(corner.from, corner.at)) finish(corner.edge_in);
            if (is_left_of(corner.to, corner.at)) finish(corner.edge_out);
        }
        check_junction(corners);
        for (const Corner& corner : corners) {
            if (is_left_of(corner.at, corner.from))
                start({{corner.at, corner.from}, corner.edge_in});
            if (is_left_of(corner.at, corner.to)) start({{corner.at, corner.to}, corner.edge_out});
        }
    }

    [[nodiscard]] const std::vector<bool>& suspects() const noexcept { return suspect_; }

private:
    using Status = std::set<WorldEdge, IsBelow>;
    using Place = Status::const_iterator;

    /// A crossing at a vertex is laid to the edges that leave it, as `validate` reports it.
    void check_junction(std::span<const Corner> corners) {
        const Vec2 point = corners.front().at;
        // At most one edge still passes through the point, since two would cross there.
        std::optional<Segment> through;
        const auto above = status_.lower_bound(point);
        if (above != status_.end() && side_of(above->segment, point) == 0) through = above->segment;
        if ((corners.size() == 1 && !through) || passages_nest(corners, through)) return;
        for (const Corner& corner : corners) suspect_[corner.edge_out] = true;
    }

    void start(const WorldEdge& edge) {
        const auto [place, is_new] = status_.insert(edge);
        if (!is_new) {
            suspect_[edge.index] = true;
            return;
        }
        places_[edge.index] = place;
        drop_crossings_below(place);
        if (places_[edge.index]) drop_crossings_below(std::next(place));
    }

    void finish(std::uint32_t edge) {
        if (const std::optional<Place> place = places_[edge]) drop_crossings_below(erase(*place));
    }

    /// Tests `upper` against the edge below it, and then each pair that a removal brings together.
    void drop_crossings_below(Place upper) {
        while (upper != status_.begin() && upper != status_.end()) {
            const auto lower = std::prev(upper);
            if (!cross_properly(lower->segment, upper->segment)) return;
            suspect_[lower->index] = true;
            suspect_[upper->index] = true;
            erase(lower);
            upper = erase(upper);
        }
    }

    Place erase(Place place) {
        places_[place->index].reset();
        return status_.erase(place);
    }

    Status status_;
    std::vector<std::optional<Place>> places_;
    std::vector<bool> suspect_;
};

}  // namespace

std::vector<bool> find_suspect_edges(const Polygon& polygon) {
    const std::vector<Corner> corners = sorted_corners(polygon);
    ShamosHoey scan(polygon.vertex_count());
    for (auto first = corners.begin(); first != corners.end();) {
        const auto last = std::find_if(
            first, corners.end(), [&](const Corner& corner) { return corner.at != first->at; });
        scan.pass({first, last});
        first = last;
    }
    return scan.suspects();
}

}  // namespace vecgon::detail
