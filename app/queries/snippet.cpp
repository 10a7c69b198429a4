#include "queries/snippet.hpp"

#include <fmt/format.h>

namespace vecgon::app {

std::string Snippet::variable(const SceneCollider& shape) {
    auto [entry, is_new] = variables_.try_emplace(shape.id());
    if (is_new) {
        entry->second = names_.take(shape.item->name);
        declarations_ += cpp_shape(entry->second, shape.shape(), "    ");
        if (shape.is_round()) headers.insert("shape");
    }
    return entry->second;
}

void Snippet::print_hit(const std::string& call) {
    main += fmt::format(R"(    if (const auto hit = {}) {{
        std::printf("hit at t = %g, normal (%g, %g)\n", hit->t, hit->normal.x, hit->normal.y);
    }}
)",
                        call);
}

std::string Snippet::program(std::string_view title) const {
    const auto paragraph = [](const std::string& text) {
        return text.empty() ? text : text + "\n";
    };
    return fmt::format(R"(// From the vecgon sandbox: {}
#include <cmath>
#include <cstdio>
#include <vector>

{}
using namespace vecgon;

{}int main() {{
{}    return 0;
}}
)",
                       cpp_comment(title), cpp_includes(headers), paragraph(definitions),
                       paragraph(declarations_) + main);
}

}  // namespace vecgon::app
