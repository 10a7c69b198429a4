#include "base/item_header.hpp"

#include <string_view>

namespace vecgon::app {

std::string ItemHeader::label() const {
    constexpr std::size_t short_enough = 20;
    if (name.size() <= short_enough) return name;
    std::string_view path = name;
    // In Godot nearly every path ends in the same few words.
    const std::size_t generic = path.rfind("/Collision");
    if (generic != std::string_view::npos && generic > 0 && path.ends_with("2D") &&
        generic == path.rfind('/'))
        path = path.substr(0, generic);
    const std::string_view last = path.substr(path.rfind('/') + 1);
    return last.empty() ? name : std::string(last);
}

}  // namespace vecgon::app
