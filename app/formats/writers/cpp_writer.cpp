#include <fmt/format.h>

#include "base/cpp_text.hpp"
#include "formats/writers/figures.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {
Result<Exported> write_cpp(const Scene& scene) {
    Notes notes;
    CppNames names;
    std::string text = R"(// Shapes in world coordinates.
#include <vector>

#include <vecgon/polygon.hpp>

namespace shapes {

using vecgon::Polygon;
using vecgon::Vec2;
)";
    for (const Figure& figure : figures_of(scene, notes)) {
        const std::string variable = names.take(figure.name);
        text += fmt::format("\n// {}\ninline const ", cpp_comment(figure.name));
        if (figure.form == Form::point) {
            text += fmt::format("Vec2 {} = {};\n", variable, cpp_vec2(figure.rings[0][0]));
            continue;
        }
        const bool chain = figure.form == Form::chain;
        const auto polygon = Polygon::from_rings(chain ? segments_of(figure.rings) : figure.rings);
        text += cpp_polygon(variable, polygon.value_or(Polygon{}), "");
    }
    return Exported{text + "\n}  // namespace shapes\n", notes.lines()};
}

}  // namespace vecgon::app
