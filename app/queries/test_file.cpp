#include "queries/test_file.hpp"

#include <cmath>

#include <fmt/format.h>

namespace vecgon::app {
namespace {

/// Tells this scene's tests from another's, so that several files can go into one program.
std::uint32_t fingerprint(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char each : text) hash = (hash ^ static_cast<unsigned char>(each)) * 16777619U;
    return hash;
}

}  // namespace

std::string expect_number(std::string_view expression, float value) {
    const std::string infinite = value < 0 ? "-HUGE_VALF" : "HUGE_VALF";
    return fmt::format("    EXPECT_FLOAT_EQ({}, {});\n", expression,
                       std::isfinite(value) ? cpp_float(value) : infinite);
}

std::string expect_truth(std::string_view expression, bool value) {
    return fmt::format("    EXPECT_{}({});\n", value ? "TRUE" : "FALSE", expression);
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

std::string_view cpp_type_of(const SceneCollider& shape) {
    return shape.is_round() ? "Shape" : "Polygon";
}

std::string cpp_variable_for(const SceneCollider& shape) {
    return shape.is_round() ? "round_shape" : "polygon";
}

void TestFile::add_shape(const SceneCollider& shape) {
    const std::string& function = identifiers_[shape.id()] = names_.take(shape.item->name);
    const std::string variable = cpp_variable_for(shape);
    if (shape.is_round()) headers.insert("shape");
    functions_ += fmt::format("\n// {}\ninline {} {}() {{\n{}    return {};\n}}\n",
                              cpp_comment(shape.item->name), cpp_type_of(shape), function,
                              cpp_shape(variable, shape.shape(), "    "), variable);
}

std::string TestFile::build(const SceneCollider& shape) const {
    return identifiers_.at(shape.id()) + "()";
}

std::string TestFile::declare(std::string_view variable, const SceneCollider& shape) const {
    return fmt::format("    const {} {} = {};\n", cpp_type_of(shape), variable, build(shape));
}

void TestFile::add_test(std::string_view verb, const ItemHeader& first, const ItemHeader* second,
                        std::string body) {
    // In PascalCase, since GoogleTest reserves underscores.
    const auto word = [&](const ItemHeader& item) {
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

std::string TestFile::text(const std::string& title) const {
    std::string all = functions_;
    for (const Test& test : tests_) all += test.name + test.body;
    const std::uint32_t id = fingerprint(all);
    std::string text = fmt::format(R"(// What vecgon answers for {}.
// Link with vecgon::core and GTest::gtest_main.
#include <cmath>
#include <vector>

#include <gtest/gtest.h>
{}
namespace scene_{:08x} {{

using namespace vecgon;
{})",
                                   title.empty() ? "a scene" : in_quotes(title),
                                   cpp_includes(headers), id, functions_);
    for (const Test& test : tests_)
        text += fmt::format("\nTEST(Scene{:08X}, {}) {{\n{}}}\n", id, test.name, test.body);
    return text + fmt::format("\n}}  // namespace scene_{:08x}\n", id);
}

}  // namespace vecgon::app
