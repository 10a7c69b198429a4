#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <vecgon/vec2.hpp>

// Numbers as text and back. Nothing here depends on the locale.
namespace vecgon::app {

/// The shortest text that reads back as the same number.
std::string exact(float);
std::string exact(double);
std::string exact(Vec2);

/// Five significant digits, for reading rather than for keeping.
std::string brief(double);
std::string brief(Vec2);

/// "1 vertex", "12,000 vertices". The plural defaults to the singular and an s.
std::string counted(std::size_t count, std::string_view one, std::string_view many = {});

/// A whole text as one finite number, rounded once. Takes what people type: spaces around it, a
/// plus sign, U+2212 as minus, a decimal comma, and a C++ `f` suffix.
std::optional<float> parse_float(std::string_view);
std::optional<double> parse_double(std::string_view);

/// A whole text as a program prints a number, which may be NaN or an infinity. So is one that is
/// too large.
template <class Number>
std::optional<Number> parse_printed(std::string_view);

/// `value` rounded to the largest power of ten that is no greater than `resolution`.
double tidy(double value, double resolution);

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double round_step(double least);

}  // namespace vecgon::app
