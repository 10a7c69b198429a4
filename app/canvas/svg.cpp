#include "canvas/svg.hpp"

#include <iterator>

#include <fmt/format.h>

namespace vecgon::app {
namespace {

std::string svg_paint(std::string_view attribute, Color c) {
    std::string text = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", attribute, c.r, c.g, c.b);
    return c.a == 255 ? text
                      : fmt::format(R"({} {}-opacity="{:.2f}")", text, attribute, c.a / 255.0);
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char each : text) {
        if (each == '&')
            escaped += "&amp;";
        else if (each == '<')
            escaped += "&lt;";
        else if (each == '>')
            escaped += "&gt;";
        else
            escaped += each;
    }
    return escaped;
}

std::string curve_data(const Curve& curve) {
    std::string data;
    const auto out = std::back_inserter(data);
    for (const RimLoop& loop : curve.rim) {
        fmt::format_to(out, "M{:.2f} {:.2f}", loop[0].from.x, loop[0].from.y);
        for (const RimPiece& piece : loop) {
            if (piece.sweep == 0) fmt::format_to(out, "L{:.2f} {:.2f}", piece.to.x, piece.to.y);
            // SVG finds an arc's centre from its ends, which is ill-conditioned near half a turn.
            const double parts = std::ceil(std::abs(piece.sweep) / 2);
            for (int part = 1; part <= parts; ++part) {
                const Point to = piece.on_arc(part / parts, curve.radius);
                fmt::format_to(out, "A{0:.2f} {0:.2f} 0 0 {1} {2:.2f} {3:.2f}", curve.radius,
                               piece.sweep > 0 ? 1 : 0, to.x, to.y);
            }
        }
        data += 'Z';
    }
    return data;
}

std::string path_data(const Layer& layer, RingSpan path) {
    const auto curve = std::ranges::upper_bound(
        layer.curves, path.first_ring, {}, [](const Curve& c) { return c.stands_for.end_ring; });
    if (curve != layer.curves.end() && curve->stands_for.first_ring == path.first_ring)
        return curve_data(*curve);
    std::string data;
    for (std::uint32_t ring = path.first_ring; ring < path.end_ring; ++ring) {
        for (std::uint32_t i = layer.ring_starts[ring]; i < layer.ring_starts[ring + 1]; ++i) {
            fmt::format_to(std::back_inserter(data), "{}{:.2f} {:.2f}",
                           i == layer.ring_starts[ring] ? 'M' : 'L', layer.points[i].x,
                           layer.points[i].y);
        }
        data += 'Z';
    }
    return data;
}

void append_layer(std::string& svg, const Layer& layer, std::string_view name) {
    const auto out = std::back_inserter(svg);
    for (const PlacedImage& each : layer.images) {
        const Point corner = each.place_of({});
        fmt::format_to(out,
                       R"svg(<image width="{}" height="{}" transform="matrix({} 0 0 {} {} {})" )svg"
                       R"(opacity="{:.2f}" style="image-rendering:{}" href="{}"/>)"
                       "\n",
                       each.image->width, each.image->height, each.pixel.x, each.pixel.y, corner.x,
                       corner.y, each.opacity, each.pixel.x < 1 ? "auto" : "pixelated",
                       each.image->url);
    }
    for (const Fill& fill : layer.fills) {
        std::string clip;
        if (!fill.mask.empty()) {
            const std::string id = fmt::format("{}{}", name, &fill - layer.fills.data());
            fmt::format_to(
                out, "<clipPath id=\"{}\"><path clip-rule=\"evenodd\" d=\"{}\"/></clipPath>\n", id,
                path_data(layer, fill.mask));
            clip = fmt::format(" clip-path=\"url(#{})\"", id);
        }
        fmt::format_to(out, "<path {}{} d=\"{}\"/>\n", svg_paint("fill", fill.color), clip,
                       path_data(layer, fill.path));
    }
    for (const Curve& curve : layer.curves) {
        if (curve.outline.a == 0) continue;
        fmt::format_to(
            out, "<path {} stroke-width=\"{:.2f}\"{} d=\"{}\"/>\n",
            svg_paint("stroke", curve.outline), curve.width,
            curve.dash > 0 ? fmt::format(R"( stroke-dasharray="{:.2f}")", curve.dash) : "",
            curve_data(curve));
    }
    // Strokes in one style share a path, of a length that every viewer can take.
    for (std::size_t i = 0; i < layer.strokes.size();) {
        const Stroke& style = layer.strokes[i];
        fmt::format_to(out, R"(<path {} stroke-width="{:.2f}" d=")",
                       svg_paint("stroke", style.color), style.width);
        for (const std::size_t first = i; i < std::min(layer.strokes.size(), first + 5000); ++i) {
            const Stroke& s = layer.strokes[i];
            if (s.color != style.color || s.width != style.width) break;
            if (i == first || s.a != layer.strokes[i - 1].b)
                fmt::format_to(out, "M{:.2f} {:.2f}", s.a.x, s.a.y);
            if (s.a == s.b)
                svg += "h.01";
            else
                fmt::format_to(out, "L{:.2f} {:.2f}", s.b.x, s.b.y);
        }
        svg += "\"/>\n";
    }
}

}  // namespace

std::string write_svg(const Drawing& drawing) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 {3} {0} {1}" fill="none" )"
        R"(fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" font-family="Inter, sans-serif">)"
        "\n<rect width=\"{0}\" height=\"{1}\" {2}/>\n",
        drawing.size.x, drawing.size.y + drawing.band, svg_paint("fill", drawing.background),
        -drawing.band);
    append_layer(svg, drawing.base, "base");
    append_layer(svg, drawing.overlay, "overlay");
    svg += fmt::format("<rect y=\"{}\" width=\"{}\" height=\"{}\" {}/>\n", -drawing.band,
                       drawing.size.x, drawing.band, svg_paint("fill", drawing.band_color));
    for (const Label& label : drawing.labels) {
        // Our sizes are line heights; Inter's line is 1.21 of its em.
        const double height = font_size(label.font) * drawing.ui_scale;
        const Point corner = label.box.min + label.padding;
        fmt::format_to(
            std::back_inserter(svg),
            "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" rx=\"3\" {}/>\n"
            "<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.1f}\"{} {}>{}</text>\n",
            label.box.min.x, label.box.min.y, label.box.size().x, label.box.size().y,
            svg_paint("fill", label.backing), corner.x, corner.y + 0.8 * height, height / 1.21,
            label.font == Font::strong ? " font-weight=\"600\"" : "",
            svg_paint("fill", label.color), xml_text(label.text));
    }
    return svg + "</svg>\n";
}

}  // namespace vecgon::app
