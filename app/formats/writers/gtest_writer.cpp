#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/cpp_text.hpp"
#include "base/notes.hpp"
#include "formats/writers/writers.hpp"
#include "model/analysis/analysis.hpp"

namespace vecgon::app {
namespace {

/// Up to this many shapes, everything is tested against everything; past it, only what meets.
constexpr std::size_t all_against_all = 12;
constexpr std::size_t max_tested_pairs = 500;
constexpr std::size_t max_tested_probes = 100;

std::string expect_number(std::string_view expression, float value) {
    const std::string infinite = value < 0 ? "-HUGE_VALF" : "HUGE_VALF";
    return fmt::format("    EXPECT_FLOAT_EQ({}, {});\n", expression,
                       std::isfinite(value) ? cpp_float(value) : infinite);
}

std::string expect_truth(std::string_view expression, bool value) {
    return fmt::format("    EXPECT_{}({});\n", value ? "TRUE" : "FALSE", expression);
}

std::string expect_relation(std::string_view a, std::string_view b, Relation relation) {
    return fmt::format("    EXPECT_EQ(relate({}, {}), Relation::{});\n", a, b, name_of(relation));
}

std::string expect_result(std::string_view variable, std::string_view call) {
    return fmt::format("    const auto {0} = {1};\n    ASSERT_TRUE({0});\n", variable, call);
}

std::string expect_hit(std::string_view call, const std::optional<Hit>& hit) {
    if (!hit) return expect_truth(call, false);
    return expect_result("hit", call) + expect_number("hit->t", hit->t) +
           expect_number("hit->normal.x", hit->normal.x) +
           expect_number("hit->normal.y", hit->normal.y);
}

/// Tells this scene's tests from another's, so that several files can go into one program.
std::uint32_t fingerprint(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char each : text) hash = (hash ^ static_cast<unsigned char>(each)) * 16777619U;
    return hash;
}

class TestFile {
public:
    explicit TestFile(const Scene& scene) : scene_(scene) {
        for (const ItemPtr& item : scene.items) {
            if (visible_polygon(*item) != nullptr) add_shape(item);
        }
        add_pairs();
        std::size_t probes = 0;
        for (const ItemPtr& item : scene.items) {
            const auto* shape = item->as<PolygonItem>();
            if (!item->visible || (shape != nullptr && !shape->moves)) continue;
            if (shape == nullptr && item->as<Probe>() == nullptr && item->as<Ray>() == nullptr) {
                notes_.add("items that are neither shapes nor probes are not tested", item->name);
            } else if (++probes > max_tested_probes) {
                notes_.add(fmt::format("probes and moves past the first {} are not tested",
                                       max_tested_probes),
                           item->name);
            } else if (shape != nullptr) {
                add_sweeps(item);
            } else if (item->as<Ray>() != nullptr) {
                add_casts(item);
            } else {
                add_placements(item);
            }
        }
    }

    [[nodiscard]] Exported finish() const {
        std::string all = functions_;
        for (const Test& test : tests_) all += test.name + test.body;
        const std::uint32_t id = fingerprint(all);
        std::string text =
            fmt::format(R"(// What vecgon answers for {}.
// Link with vecgon::core and GTest::gtest_main.
#include <cmath>
#include <vector>

#include <gtest/gtest.h>
#include <vecgon/vecgon.hpp>

namespace scene_{:08x} {{

using namespace vecgon;
{})",
                        scene_.title.empty() ? "a scene" : in_quotes(scene_.title), id, functions_);
        for (const Test& test : tests_)
            text += fmt::format("\nTEST(Scene{:08X}, {}) {{\n{}}}\n", id, test.name, test.body);
        Exported exported{text + fmt::format("\n}}  // namespace scene_{:08x}\n", id),
                          notes_.lines()};
        if (shapes_.empty()) exported.warnings.emplace_back("there is no shape to test");
        if (!small())
            exported.warnings.push_back(fmt::format(
                "with more than {} shapes, only pairs that meet are tested, and at most {} of them",
                all_against_all, max_tested_pairs));
        return exported;
    }

private:
    struct Test {
        std::string name, body;
    };

    [[nodiscard]] bool small() const { return shapes_.size() <= all_against_all; }
    [[nodiscard]] bool valid(const Item& shape) const { return valid_.at(shape.id); }
    [[nodiscard]] std::string declare(std::string_view variable, const Item& shape) const {
        return fmt::format("    const Polygon {} = {}();\n", variable, identifiers_.at(shape.id));
    }

    /// In PascalCase, since GoogleTest reserves underscores.
    void add_test(std::string_view verb, const Item& first, const Item* second, std::string body) {
        const auto word = [&](const Item& item) {
            std::string letters;
            bool starts = true;
            for (const char each : CppNames().take(item.name).substr(std::size("shape") - 1)) {
                if (each != '_')
                    letters += starts && each >= 'a' ? static_cast<char>(each - 'a' + 'A') : each;
                starts = each == '_';
            }
            return letters;
        };
        const std::string stem =
            std::string(verb) + word(first) + (second != nullptr ? "Against" + word(*second) : "");
        std::string name = stem;
        while (!test_names_.try_emplace(name, 1).second)
            name = stem + std::to_string(++test_names_[stem]);
        tests_.push_back({std::move(name), std::move(body)});
    }

    void add_shape(const ItemPtr& item) {
        shapes_.push_back(item);
        const std::string& function = identifiers_[item->id] = names_.take(item->name);
        functions_ += fmt::format("\n// {}\ninline Polygon {}() {{\n{}    return polygon;\n}}\n",
                                  cpp_comment(item->name), function,
                                  cpp_polygon("polygon", item->polygon(), "    "));
        valid_[item->id] = is_valid(item->polygon());
        add_test("ValidityOf", *item, nullptr,
                 expect_truth("is_valid(" + function + "())", valid(*item)));
    }

    void add_pairs() {
        if (!small()) {
            for (const Meeting& meeting : find_meetings(scene_, max_tested_pairs).pairs)
                add_pair(find_item(scene_, meeting.a), find_item(scene_, meeting.b));
            return;
        }
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
            for (std::size_t j = i + 1; j < shapes_.size(); ++j) add_pair(shapes_[i], shapes_[j]);
        }
    }

    void add_pair(const ItemPtr& a, const ItemPtr& b) {
        const bool exact = valid(*a) && valid(*b);
        const PairStudy study = study_pair(a, b, false, exact);
        std::string body = declare("a", *a) + declare("b", *b) +
                           expect_truth("intersects(a, b)", study.relation != Relation::disjoint);
        if (exact) body += expect_relation("a", "b", study.relation);
        if (study.gap) {
            body += expect_result("apart", "gap(a, b)") +
                    expect_number("apart->distance", study.gap->distance);
        }
        if (study.push_out) {
            body += expect_result("push", "push_out(a, b)") +
                    expect_number("push->x", study.push_out->x) +
                    expect_number("push->y", study.push_out->y);
        }
        if (study.push_out_skipped)
            notes_.add("push-outs of large pairs are not tested", a->name + " and " + b->name);
        add_test("RelationOf", *a, b.get(), std::move(body));
    }

    void add_sweeps(const ItemPtr& mover) {
        const Vec2 move = mover->as<PolygonItem>()->move;
        const ItemPtr first_hit = small() ? nullptr : study_move(scene_, mover).obstacle;
        for (const ItemPtr& other : shapes_) {
            if (other == mover || (!small() && other != first_hit)) continue;
            if (pair_size(mover->polygon(), other->polygon()) > max_sweep_size) {
                notes_.add("sweeps of large pairs are not tested", mover->name);
                continue;
            }
            std::string body =
                declare("a", *mover) + declare("b", *other) +
                fmt::format("    const Vec2 move{};\n", cpp_vec2(move)) +
                expect_hit("sweep(a, move, b)", sweep(mover->polygon(), move, other->polygon()));
            if (Polygon at_end = mover->polygon(); at_end.translate(move)) {
                body += "    Polygon at_end = a;\n    ASSERT_TRUE(at_end.translate(move));\n" +
                        expect_truth("intersects(at_end, b)", intersects(at_end, other->polygon()));
            }
            add_test("SweepOf", *mover, other.get(), std::move(body));
        }
    }

    void add_casts(const ItemPtr& item) {
        const Segment ray{item->as<Ray>()->position, item->as<Ray>()->end};
        const ItemPtr first_hit = small() ? nullptr : study_ray(scene_, item).shape;
        for (const ItemPtr& shape : shapes_) {
            if (!small() && shape != first_hit) continue;
            add_test("CastOf", *item, shape.get(),
                     declare("polygon", *shape) +
                         fmt::format("    const Segment ray{{{}, {}}};\n", cpp_vec2(ray.a),
                                     cpp_vec2(ray.b)) +
                         expect_hit("cast(ray, polygon)", cast(ray, shape->polygon())));
        }
    }

    void add_placements(const ItemPtr& item) {
        const Probe& probe = *item->as<Probe>();
        for (const Placement& placement : study_probe(scene_, item).placements) {
            std::string body = declare("polygon", *placement.shape) +
                               fmt::format(
                                   "    const Vec2 point{};\n    EXPECT_EQ(locate(polygon, point), "
                                   "Location::{});\n",
                                   cpp_vec2(probe.position), name_of(placement.location));
            if (probe.radius > 0) {
                body += expect_truth(
                    "intersects_circle(polygon, point, " + cpp_float(probe.radius) + ")",
                    placement.circle_meets);
            }
            add_test("LocationOf", *item, placement.shape.get(), std::move(body));
        }
    }

    const Scene& scene_;
    std::vector<ItemPtr> shapes_;
    CppNames names_;
    std::map<ItemId, std::string> identifiers_;
    std::map<ItemId, bool> valid_;
    std::map<std::string, std::size_t> test_names_;
    std::string functions_;
    std::vector<Test> tests_;
    Notes notes_;
};

}  // namespace

Exported write_gtest(const Scene& scene) { return TestFile(scene).finish(); }

}  // namespace vecgon::app
