#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

// A scene in the fragment of an address; docs/scene-format.md describes it.

/// Every browser takes an address this long.
inline constexpr std::size_t max_link_characters = 64'000;
/// Little enough that a link is read at once, however well it packs.
inline constexpr std::size_t max_link_scene_bytes = std::size_t{2} << 20U;

struct Link {
    Scene scene;
    std::string name{};
    Rect view{};  ///< As `Camera::fit` takes it. Empty for the scene's own frame.
    std::vector<ItemId> selected{};
};

/// `page` is the address before the fragment. Fails if the scene is too large.
Result<std::string> write_link(const Link&, std::string_view page);
/// Whether the text is one address with a fragment of ours, sound or not.
bool is_link(std::string_view text);
Result<Link> read_link(std::string_view text);

}  // namespace vecgon::app
