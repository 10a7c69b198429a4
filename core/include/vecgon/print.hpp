#pragma once

#include <ostream>
#include <string>

#include <vecgon/detail/printer.hpp>

namespace vecgon {

/// Prints any of the library's structs and enums, an `Angle`, a `Polygon` or a `Shape`:
///
///     (1.5, -2)    90 degrees    touching    Hit{t: 0.25, point: (4, 0), normal: (-1, 0)}
///
/// A number has the fewest digits that read back as the same bits, and any NaN is `nan`. The text
/// ignores the stream's precision, flags and locale, and changes none of them. A width pads the
/// whole value. The layout is for people, and may change.
///
/// GoogleTest finds this. Include it in every file of a test program that compares these types, or
/// the linker may keep the printer of a file that lacks it. It is a template, so a program's own
/// `operator<<` for one of these types is chosen before it.
template <class Traits, detail::Printable Value>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Value& value) {
    detail::Printer printer;
    detail::print_value(printer, value);
    return out << printer.text().c_str();
}

}  // namespace vecgon
