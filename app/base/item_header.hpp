#pragma once

#include <cstdint>
#include <string>

namespace vecgon::app {

/// Tells items apart while a scene is open. Never zero, and never saved.
using ItemId = std::uint32_t;

/// What every item has, whatever its kind.
struct ItemHeader {
    ItemId id = 0;
    std::string name;
    bool visible = true;  ///< A hidden item takes no part in analysis or motion.

    /// The name, or if that is a path through a level's nodes, the part that tells it apart.
    [[nodiscard]] std::string label() const;
};

}  // namespace vecgon::app
