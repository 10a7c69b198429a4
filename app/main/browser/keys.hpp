#pragma once

#include <string_view>

#include "edit/input.hpp"

namespace vecgon::app::browser {

// From the members of a `KeyboardEvent`.

/// By its place on a US keyboard.
Key key_at(std::string_view code);
Key key_for_shortcuts(std::string_view key, std::string_view code, int key_code);

}  // namespace vecgon::app::browser
