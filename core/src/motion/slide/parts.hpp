#pragma once

#include <cstddef>

#include "motion/slide/faces.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// Convex parts that cover a mover's core, or with a radius its outline. They overlap wherever they
/// meet, so that nothing thin can slip between two.
class MoverParts {
public:
    struct Part {
        Aabb box;
        std::size_t first = 0, count = 0;
    };

    /// The mover is not empty. A radius below `least_radius` counts as none.
    MoverParts(ShapeView mover, double least_radius);

    [[nodiscard]] const Part* begin() const noexcept { return parts_.begin(); }
    [[nodiscard]] const Part* end() const noexcept { return parts_.end(); }

    /// The part's points, each negated.
    [[nodiscard]] FaceRing negated(const Part& part) const noexcept {
        return {&faces_[part.first], part.count};
    }

    /// The negated point of any part that is furthest along `way`.
    [[nodiscard]] Wide negated_support(Wide way) const noexcept { return support_of(faces_, way); }

    /// About half of the mover's typical width, its radius included. Zero if it has no area.
    [[nodiscard]] double thickness() const noexcept { return thickness_; }

private:
    bool add(std::span<Wide> corners, const Aabb& box, double negligible);
    bool add_whole(ShapeView mover);

    SmallVector<Part, 4> parts_;
    Faces faces_;
    double thickness_ = 0;
};

/// The least width of the convex hull, radius included.
double least_width(ShapeView shape);

}  // namespace vecgon::detail
