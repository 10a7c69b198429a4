#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace vecgon::app {

/// A file's bytes as UTF-8 with LF line ends and no byte-order mark. Reads UTF-16, UTF-8 and
/// Windows-1252, and replaces what is invalid in the one chosen. Refuses what is not text.
Result<std::string> decode_text(std::string_view bytes);

}  // namespace vecgon::app
