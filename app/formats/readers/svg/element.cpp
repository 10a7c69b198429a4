#include "formats/readers/svg/element.hpp"

#include <numbers>

#include <vecgon/region.hpp>
#include <vecgon/validate.hpp>

#include "base/ascii.hpp"
#include "formats/raw_text.hpp"
#include "formats/readers/svg/path.hpp"

namespace vecgon::app::svg {

std::string_view name_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.starts_with("svg:") ? name.substr(4) : name;
}

std::string_view label_of(pugi::xml_node element) {
    for (const char* key : {"inkscape:label", "data-name", "id"}) {
        if (const std::string_view label = element.attribute(key).value(); !label.empty())
            return label;
    }
    return {};
}

std::optional<double> length_of(const Source& source, pugi::xml_node element, const char* key,
                                double whole) {
    return read_attribute(source, element, key,
                          [&](std::string_view text) { return length_in(text, whole); });
}

class OutlineReader::Element {
public:
    Element(OutlineReader& reader, pugi::xml_node xml, const Context& context)
        : reader_(reader),
          import_(reader.import_),
          xml_(xml),
          context_(context),
          name_(label_of(xml)),
          path_(import_, context.frame) {}

    void read_rect() {
        const Point corner = point("x", "y"), size = point("width", "height");
        if (size.x <= 0 || size.y <= 0) return note_no_size();
        Point radii = this->radii();
        radii = {std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)};
        if (radii.x <= 0 || radii.y <= 0) return add(box_collider(corner, size));
        LocalShape shape = box_collider(corner + radii, size - radii * 2);
        Points core = shape.paths[0];
        Point out{-1, 0};
        path_.move_to(core[0] + scaled_by(radii)(out));
        for (const Point centre : core) {
            path_.line_to(centre + scaled_by(radii)(out));
            out = quarter_turned(out);
            path_.arc_to(radii, 0, false, true, centre + scaled_by(radii)(out));
        }
        shape.paths = {ring_of(path_.subpaths[0])};
        core.erase(std::ranges::unique(core).begin(), core.end());
        shape.core = ring_of({core});
        shape.radius = radii.x == radii.y ? radii.x : 0;
        if (shape.radius == 0 || !context_.frame.even_scale()) note_curves();
        add(std::move(shape));
    }

    void read_ellipse(bool is_circle) {
        const double r = length("r", norm(context_.viewport) / std::numbers::sqrt2).value_or(0);
        const Point half = is_circle ? Point{r, r} : radii();
        if (half.x <= 0 || half.y <= 0) return note_no_size();
        add(ellipse_collider(point("cx", "cy") - half, half * 2));
    }

    void read_line() { add({Form::chain, {{point("x1", "y1"), point("x2", "y2")}}}); }

    void read_points(bool closed) {
        read_attribute(import_.source, xml_, "points", [&](std::string_view text) {
            for (Scanner in(text); !in.rest().empty();)
                path_.subpaths.empty() ? path_.move_to(in.point()) : path_.line_to(in.point());
        });
        if (closed && !path_.subpaths.empty()) path_.close();
        add_path();
    }

    void read_path() {
        read_attribute(import_.source, xml_, "d",
                       [&](std::string_view text) { path_.follow(text); });
        if (path_.curved) note_curves();
        add_path();
    }

private:
    [[nodiscard]] std::optional<double> length(const char* key, double whole) const {
        return length_of(import_.source, xml_, key, whole);
    }

    [[nodiscard]] Point point(const char* x_key, const char* y_key) const {
        return {length(x_key, context_.viewport.x).value_or(0),
                length(y_key, context_.viewport.y).value_or(0)};
    }

    /// One that is missing is the other.
    [[nodiscard]] Point radii() const {
        const auto x = length("rx", context_.viewport.x), y = length("ry", context_.viewport.y);
        return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
    }

    [[nodiscard]] std::string_view noted_name() const {
        return name_.empty() ? name_of(xml_) : name_;
    }
    void note_no_size() { import_.notes.add("shapes with no size were skipped", noted_name()); }
    void note_curves() {
        import_.notes.add("curves became edges that are within 0.1 px of them", noted_name());
    }

    /// Relative moves add up to the start only to within rounding.
    static Points ring_of(Subpath subpath) {
        Points& points = subpath.points;
        if (points.size() > 2 &&
            norm(points.back() - points[0]) <= 1e-9 * (norm(points[0]) + norm(points[1])))
            points.pop_back();
        if (points.size() == 2 && points[0] == points[1]) points.pop_back();
        return std::move(points);
    }

    static bool is_straight(const Points& points) {
        const Point along = points.back() - points[0];
        return along != Point{} && std::ranges::all_of(points, [&](Point p) {
                   return std::abs(inner(p - points[0], quarter_turned(along))) <=
                          1e-12 * inner(along, along);
               });
    }

    /// A fill closes an open subpath, unless that has nothing to fill.
    void add_path() {
        LocalShape area{Form::polygon, {}}, lines{Form::chain, {}};
        for (Subpath& subpath : path_.subpaths) {
            if (subpath.points.size() > 2 &&
                (subpath.closed || (context_.filled && !is_straight(subpath.points))))
                area.paths.push_back(ring_of(std::move(subpath)));
            else if (subpath.points.size() > 1)
                lines.paths.push_back(std::move(subpath.points));
        }
        if (area.paths.empty() && lines.paths.empty()) note_no_size();
        if (!area.paths.empty()) add_area(std::move(area));
        if (!lines.paths.empty()) add(std::move(lines));
    }

    /// Makes the even-odd rule give what the nonzero one does.
    void add_area(LocalShape area) {
        if (context_.even_odd) return add(std::move(area));
        Rings rings;
        for (const Points& path : area.paths) rings.push_back(placed_ring(path, context_.frame));
        const Polygon drawn = Polygon::from_rings(rings).value_or(Polygon{});
        const bool valid = is_valid(drawn);
        if (drawn.vertex_count() == 0 || (valid && rings.size() == 1)) return add(std::move(area));
        if (!valid) {
            const std::uint64_t work = std::uint64_t{drawn.vertex_count()} * drawn.vertex_count();
            if (work > reader_.uniting_left_) {
                import_.notes.add(
                    "large outlines that cross themselves are even-odd until repaired as non-zero",
                    noted_name());
                return add(std::move(area));
            }
            reader_.uniting_left_ -= static_cast<std::size_t>(work);
        }
        const Polygon filled = repaired(drawn, FillRule::non_zero);
        if (filled.vertex_count() == 0 || (valid && filled.ring_count() == drawn.ring_count()))
            return add(std::move(area));
        if (!valid)
            import_.notes.add("outlines that cross themselves became what is filled", noted_name());
        import_.add({.rings = world_rings(filled), .source = cite()}, name_, {context_.layer});
    }

    SourceId cite() {
        if (!import_.level.for_window()) return 0;
        return import_.level.cite_fixed(
            import_.source,
            leading_markup(std::string_view(import_.source.text).substr(offset_of(xml_))));
    }

    void add(LocalShape shape) {
        shape.source = cite();
        add_collider(import_, shape, context_.frame, name_, {context_.layer});
    }

    OutlineReader& reader_;
    Import& import_;
    pugi::xml_node xml_;
    const Context& context_;
    std::string_view name_;
    Path path_;
};

bool OutlineReader::read(pugi::xml_node xml, const Context& context) {
    const std::string_view name = name_of(xml);
    if (!is_word(name, {"rect", "circle", "ellipse", "line", "polygon", "polyline", "path"}))
        return false;
    if (!context.visible) {
        import_.notes.add("hidden elements were skipped",
                          label_of(xml).empty() ? name : label_of(xml));
        return true;
    }
    Element element(*this, xml, context);
    if (name == "rect") element.read_rect();
    if (name == "circle" || name == "ellipse") element.read_ellipse(name == "circle");
    if (name == "line") element.read_line();
    if (name == "polygon" || name == "polyline") element.read_points(name == "polygon");
    if (name == "path") element.read_path();
    return true;
}

}  // namespace vecgon::app::svg
