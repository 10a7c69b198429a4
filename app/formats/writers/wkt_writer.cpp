#include <fmt/format.h>

#include "formats/writers/figures.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {

Result<Exported> write_wkt(const Scene& scene) {
    const ListSyntax syntax{'(', ')', [](Vec2 v) { return fmt::format("{} {}", v.x, v.y); }};
    Notes notes;
    std::string text;
    for (const Figure& figure : figures_of(scene, notes)) {
        const auto [type, coordinates] = simple_feature(figure, syntax, notes);
        for (const char letter : type)
            text += letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
        text += figure.form == Form::point ? " (" + coordinates + ")\n" : " " + coordinates + "\n";
    }
    return Exported{std::move(text), notes.lines()};
}

}  // namespace vecgon::app
