#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <vecgon/contact.hpp>

#include "base/cpp_text.hpp"
#include "base/notes.hpp"
#include "queries/colliders.hpp"

namespace vecgon::app {

/// Statements of a test's body, each with its indent and line end.
std::string expect_number(std::string_view expression, float value);
std::string expect_truth(std::string_view expression, bool value);
/// Declares `variable` as the result of `call`, which must not be empty.
std::string expect_result(std::string_view variable, std::string_view call);
std::string expect_hit(std::string_view call, const std::optional<Hit>&);

/// "Shape" if it is round, and otherwise "Polygon".
std::string_view cpp_type_of(const SceneCollider&);
/// A name for a variable of that type.
std::string cpp_variable_for(const SceneCollider&);

/// A GoogleTest file, while it is put together.
class TestFile {
public:
    /// Whether everything is to be tested against everything, or only what meets.
    bool exhaustive = true;
    Notes notes;
    std::set<std::string> headers{"vecgon"};  ///< The library's, as `cpp_includes` takes them.

    /// Defines a function that builds it.
    void add_shape(const SceneCollider&);
    /// Adds code between the shapes and the tests.
    void add_definitions(const std::string& code) { functions_ += "\n" + code; }
    /// An expression that builds a shape that has been added.
    [[nodiscard]] std::string build(const SceneCollider&) const;
    /// A statement that declares `variable` as one.
    [[nodiscard]] std::string declare(std::string_view variable, const SceneCollider&) const;
    /// Named like "SweepOfBulletAgainstWall".
    void add_test(std::string_view verb, const ItemHeader& first, const ItemHeader* second,
                  std::string body);

    [[nodiscard]] std::string text(const std::string& title) const;

private:
    struct Test {
        std::string name, body;
    };

    CppNames names_;
    std::map<ItemId, std::string> identifiers_;
    std::map<std::string, std::size_t> test_names_;
    std::string functions_;
    std::vector<Test> tests_;
};

}  // namespace vecgon::app
