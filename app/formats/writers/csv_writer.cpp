#include <iterator>

#include <fmt/format.h>

#include "formats/csv_text.hpp"
#include "formats/writers/figures.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {

Result<Exported> write_csv(const Scene& scene) {
    constexpr std::string_view kinds[] = {"point", "chain", "polygon"};
    Notes notes;
    std::string text = "shape,name,kind,ring,x,y\n";
    std::size_t number = 0;
    for (const Figure& figure : figures_of(scene, notes)) {
        const std::string lead = fmt::format("{},{},{}", ++number, csv_cell(figure.name),
                                             kinds[static_cast<std::size_t>(figure.form)]);
        for (std::size_t ring = 0; ring < figure.rings.size(); ++ring) {
            for (const Vec2 v : figure.rings[ring])
                fmt::format_to(std::back_inserter(text), "{},{},{},{}\n", lead, ring, v.x, v.y);
        }
    }
    return Exported{std::move(text), notes.lines()};
}

}  // namespace vecgon::app
