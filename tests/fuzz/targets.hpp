#pragma once

#include <string>
#include <string_view>

namespace vecgon::app::fuzz {

/// Reads any bytes, and returns what went wrong, or nothing. They must be refused with a cause and
/// a place, or give shapes that come back the same from every format that can hold them.
std::string fault_on(std::string_view bytes);

}  // namespace vecgon::app::fuzz
