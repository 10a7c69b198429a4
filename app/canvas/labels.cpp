#include "canvas/labels.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace vecgon::app {

namespace {

constexpr double headline_pitch = 19, band_margin = 4, band_indent = 10;

std::vector<std::string_view> paragraph_lines(std::string_view words, Font font,
                                              const TextWidth& width, double ui_scale) {
    constexpr std::size_t max_bytes = 4000, max_lines = 40;
    std::vector<std::string_view> lines =
        wrap_lines(words.substr(0, max_bytes), 300 * ui_scale,
                   [&](std::string_view text) { return width(text, font); });
    lines.resize(std::min(lines.size(), max_lines));
    return lines;
}

Point paragraph_padding(double ui_scale) { return {4 * ui_scale, std::round(ui_scale)}; }

Point padded_size(std::string_view line, Font font, const TextWidth& width, double ui_scale) {
    return Point{width(line, font), std::round(font_size(font) * ui_scale)} +
           paragraph_padding(ui_scale) * 2;
}

}  // namespace

double headline_band(int rows, double ui_scale) {
    return rows * std::round(headline_pitch * ui_scale) + 2 * std::round(band_margin * ui_scale);
}

double estimated_width(std::string_view text, Font font) {
    return 0.47 * font_size(font) * static_cast<double>(character_count(text));
}

std::vector<std::string_view> wrap_lines(std::string_view text, double room,
                                         const std::function<double(std::string_view)>& width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        const auto word_end = [&](std::size_t from) {
            return std::min(paragraph.find(' ', paragraph.find_first_not_of(' ', from)),
                            paragraph.size());
        };
        std::size_t end = width(paragraph) <= room ? paragraph.size() : word_end(0);
        while (end < paragraph.size() && width(paragraph.substr(0, word_end(end))) <= room)
            end = word_end(end);
        lines.push_back(paragraph.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

Point paragraph_size(std::string_view words, Font font, const TextWidth& width, double ui_scale) {
    Point size;
    for (const std::string_view line : paragraph_lines(words, font, width, ui_scale)) {
        const Point own = padded_size(line, font, width, ui_scale);
        size = {std::max(size.x, own.x), size.y + own.y};
    }
    return size;
}

Rect paragraph_box(Point from, Point size, Point canvas_size, double ui_scale) {
    Point corner = from + Point{5, 5} * ui_scale;
    if (Rect{{}, canvas_size}.holds(from))
        corner = {std::max(std::min(corner.x, canvas_size.x - size.x), 0.0),
                  std::max(std::min(corner.y, canvas_size.y - size.y), 0.0)};
    corner = {std::round(corner.x), std::round(corner.y)};
    return {corner, corner + size};
}

Labeller::Labeller(Drawing& drawing, const Theme& theme, const TextWidth& width)
    : drawing_(drawing),
      theme_(theme),
      width_(width),
      headline_end_{0, std::round(band_margin * drawing.ui_scale) - drawing.band} {}

bool Labeller::full() const { return drawing_.labels.size() >= 250; }

void Labeller::headline(std::string_view words, Color color, Font font) {
    const double scale = drawing_.ui_scale, pitch = std::round(headline_pitch * scale);
    const double left = std::round(band_indent * scale), room = drawing_.size.x - 2 * left;
    const auto width = [&](std::string_view text) { return width_(text, font); };
    const std::string whole = one_line(words, 300);
    const std::vector<std::string_view> lines = wrap_lines(whole, room, width);

    Point corner{left, headline_end_.y + (headline_end_.x > 0 ? pitch : 0)};
    const auto rows_left = static_cast<std::size_t>(std::max(-corner.y / pitch, 0.0));
    if (const double beside = headline_end_.x + std::round(18 * scale);
        rows_left == 0 && beside + width(whole) <= left + room) {
        corner = {beside, headline_end_.y};
    } else if (rows_left == 0) {
        return;
    }
    for (std::size_t i = 0; i < std::min(lines.size(), std::max<std::size_t>(rows_left, 1)); ++i) {
        const std::string line =
            std::string(lines[i]) + (i + 1 == rows_left && i + 1 < lines.size() ? "…" : "");
        headline_end_ = corner + Point{width(line), 0};
        drawing_.labels.push_back(
            {{corner, headline_end_ + Point{0, pitch}}, line, font, color, {}, {}});
        corner.y += pitch;
    }
}

void Labeller::paragraph(Point from, std::string_view words, Color color, Font font) {
    const double scale = drawing_.ui_scale;
    Point corner =
        paragraph_box(from, paragraph_size(words, font, width_, scale), drawing_.size, scale).min;
    for (const std::string_view each : paragraph_lines(words, font, width_, scale)) {
        const std::string line = one_line(each);
        const Rect box{corner, corner + padded_size(line, font, width_, scale)};
        if (!line.empty() && !full() && box.min.y >= 0 && box.meets({{}, drawing_.size}))
            drawing_.labels.push_back(
                {box, line, font, color, theme_.canvas.faded(0.7), paragraph_padding(scale)});
        corner.y = box.max.y;
    }
}

bool Labeller::at(Point point, Point anchor, std::string_view text, Color color, Font font) {
    const Rect canvas{{}, drawing_.size};
    if (full() || text.empty() || !canvas.holds(point)) return false;
    const std::string line = one_line(text, 48);
    const Point padding{3 * drawing_.ui_scale, 0};
    const Point size = Point{width_(line, font), font_size(font) * drawing_.ui_scale} + padding * 2;
    const Point corner{std::round(point.x - size.x * anchor.x),
                       std::round(point.y - size.y * anchor.y)};
    const Rect box{corner, corner + size};
    if (!canvas.holds(box.min) || !canvas.holds(box.max)) return false;
    if (std::ranges::any_of(drawing_.labels,
                            [&](const Label& other) { return other.box.meets(box); }))
        return false;
    if (is_taken && is_taken(box)) return false;
    drawing_.labels.push_back(
        {box, line, font, {color.r, color.g, color.b, 255}, theme_.canvas.faded(0.7), padding});
    return true;
}

bool Labeller::beside(Point point, std::string_view text, Color color, Point away, Font font) {
    const double x = away.x < 0 ? -1 : 1;
    const double y = away.y > 0 ? 1 : -1;
    for (const double reach : {7.0, 24.0}) {
        for (const Point way : {Point{x, y}, Point{x, -y}, Point{-x, y}, Point{-x, -y}}) {
            const Point offset = Point{7 * way.x, reach * way.y} * drawing_.ui_scale;
            if (at(point + offset, {way.x < 0 ? 1.0 : 0.0, way.y < 0 ? 1.0 : 0.0}, text, color,
                   font))
                return true;
        }
    }
    return false;
}

}  // namespace vecgon::app
