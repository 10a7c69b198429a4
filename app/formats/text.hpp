#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace vecgon::app {

/// A file's bytes as UTF-8 with LF line ends and no byte-order mark. Reads UTF-16, and UTF-8 in
/// which any stray byte is Windows-1252. Refuses what is not text.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace vecgon::app
