#include "base/numbers.hpp"

#include <algorithm>
#include <cmath>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include "base/ascii.hpp"

namespace vecgon::app {
namespace {

std::string normalised_number(std::string_view typed) {
    std::string text(trimmed(typed));
    constexpr std::string_view minus = "\xE2\x88\x92";
    for (auto at = text.find(minus); at != std::string::npos; at = text.find(minus)) {
        text.replace(at, minus.size(), 1, '-');
    }
    if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
    if (text.ends_with('f') || text.ends_with('F')) text.pop_back();
    // "1,000" could be one or a thousand, so it stays unreadable.
    const auto comma = text.find(',');
    const bool could_group = comma != std::string::npos && text.size() - comma == 4 &&
                             text.find_first_of("123456789") < comma;
    if (comma != std::string::npos && !could_group) text[comma] = '.';
    return text;
}

template <class Number>
std::optional<Number> parse_plain(std::string_view text) {
    const std::optional<Number> value = parse_printed<Number>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

template <class Number>
std::optional<Number> parse_typed(std::string_view text) {
    if (const auto plain = parse_plain<Number>(text)) return plain;
    return parse_plain<Number>(normalised_number(text));
}

}  // namespace

template <class Number>
std::optional<Number> parse_printed(std::string_view text) {
    Number value{};
    const auto [stop, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), value);
    // Out of range, it gives zero or infinity.
    if (error == std::errc::invalid_argument || stop != text.data() + text.size())
        return std::nullopt;
    return value;
}
template std::optional<float> parse_printed(std::string_view);
template std::optional<double> parse_printed(std::string_view);

std::string exact(float value) { return fmt::format("{}", value); }
std::string exact(double value) { return fmt::format("{}", value); }
std::string exact(Vec2 v) { return fmt::format("({}, {})", v.x, v.y); }

std::string brief(double value) {
    if (value == 0) return "0";
    if (std::abs(value) >= 1e4 && std::abs(value) < 1e9) return fmt::format("{:.0f}", value);
    return fmt::format("{:.5g}", value);
}

std::string brief(Vec2 v) { return fmt::format("({}, {})", brief(v.x), brief(v.y)); }

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    if (count == 1) return fmt::format("1 {}", one);
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return many.empty() ? fmt::format("{} {}s", digits, one) : fmt::format("{} {}", digits, many);
}

std::optional<float> parse_float(std::string_view text) { return parse_typed<float>(text); }
std::optional<double> parse_double(std::string_view text) { return parse_typed<double>(text); }

double tidy(double value, double resolution) {
    if (!(resolution > 0)) return value;
    const double exponent = std::floor(std::log10(resolution));
    const double scale = std::pow(10.0, std::abs(exponent));
    // Adding zero turns -0 into 0.
    return (exponent < 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale) +
           0.0;
}

double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (power * multiple >= least) return power * multiple;
    }
    return power * 10;
}

}  // namespace vecgon::app
