#pragma once

#include <vector>

#include "model/analysis/pair_study.hpp"
#include "model/analysis/probe_study.hpp"
#include "model/analysis/survey.hpp"

namespace vecgon::app {

/// Of a valid outline.
struct Measures {
    ItemPtr shape;
    double area = 0, perimeter = 0;
    std::optional<Vec2> centroid;
    bool convex = false;
};

/// Everything that the library says about a scene. The survey covers all of it. The studies cover
/// all of a small scene, and in a large one what is selected.
class Analysis {
public:
    void update(const Scene&, const std::vector<ItemId>& selected, bool in_gesture = false);

    [[nodiscard]] const Survey& survey() const { return survey_; }
    /// A selected shape is `a`. Pairs that meet come first, then the others by their gap.
    [[nodiscard]] const std::vector<PairStudy>& pairs() const { return pairs_; }
    [[nodiscard]] const std::vector<ProbeStudy>& probes() const { return probes_; }
    [[nodiscard]] const std::vector<RayStudy>& rays() const { return rays_; }
    [[nodiscard]] const std::vector<MoveStudy>& moves() const { return moves_; }

    [[nodiscard]] const std::vector<Measures>& measures() const { return measures_; }

private:
    void measure(const Scene&);
    void study_pairs(const Scene&);
    void study_probes(const Scene&);
    [[nodiscard]] bool is_selected(ItemId) const;

    Survey survey_;
    std::vector<ItemPtr> items_;
    std::vector<ItemId> selected_;
    bool compare_ = false, in_gesture_ = false;
    std::vector<PairStudy> pairs_;
    std::vector<ProbeStudy> probes_;
    std::vector<RayStudy> rays_;
    std::vector<MoveStudy> moves_;
    std::vector<Measures> measures_;
};

}  // namespace vecgon::app
