#pragma once

#include <map>
#include <string>

#include "base/cpp_text.hpp"
#include "queries/colliders.hpp"

namespace vecgon::app {

/// The C++ program that "Copy as C++" gives, while it is put together.
class Snippet {
public:
    std::set<std::string> headers{"vecgon"};  ///< The library's, as `cpp_includes` takes them.
    std::string definitions;                  ///< Between the includes and `main`.
    std::string main;                         ///< Indented statements.

    /// Declares it at the top of `main`, the first time that it is asked for.
    std::string variable(const SceneCollider&);
    /// Adds a statement that prints the `Hit`, if any, that this expression gives.
    void print_hit(const std::string& call);

    [[nodiscard]] std::string program(std::string_view title) const;

private:
    CppNames names_;
    std::map<ItemId, std::string> variables_;
    std::string declarations_;
};

}  // namespace vecgon::app
