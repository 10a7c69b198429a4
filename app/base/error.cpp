#include "base/error.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/utf8.hpp"

namespace vecgon::app {

std::string Error::text() const {
    std::string place = file;
    if (line != 0) place += fmt::format("{}{}:{}", place.empty() ? "" : ":", line, column);
    return place.empty() ? cause : place + ": " + cause;
}

Error error_at(std::string_view text, std::size_t offset, std::string cause) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view on_line = before.substr(before.rfind('\n') + 1);
    return {std::move(cause), static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
            character_count(on_line) + 1};
}

}  // namespace vecgon::app
