#pragma once

#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>

#include <imgui.h>

#include "canvas/drawing.hpp"
#include "platform/host.hpp"

namespace vecgon::app {

/// First and last of each range that is loaded: Latin, Greek, Cyrillic, punctuation, arrows, and
/// the signs that formulas use.
inline constexpr ImWchar glyph_ranges[] = {0x20,   0x24F,  0x370,  0x52F,  0x1E00, 0x1EFF,
                                           0x2010, 0x2027, 0x20AC, 0x20AC, 0x2190, 0x2193,
                                           0x2212, 0x2265, 0xFFFD, 0xFFFD, 0};

/// The embedded fonts. A character that they lack is drawn by the system, from the next frame on.
class Fonts {
public:
    /// Before each `ImGui::NewFrame`. True if text has changed its size since the last.
    bool prepare(const Host&, float scale);

    [[nodiscard]] ImFont* face(Font font) const { return faces_[static_cast<std::size_t>(font)]; }
    [[nodiscard]] float size(Font font) const {
        return std::round(static_cast<float>(font_size(font)) * scale_);
    }
    /// Says that this text is shown in this frame. Measuring it does too.
    void need(std::string_view) const;
    [[nodiscard]] float width(std::string_view, Font) const;
    /// Whether the next frame will draw characters that this one could not.
    [[nodiscard]] bool awaits_glyphs() const;
    /// Undone by `ImGui::PopFont`.
    void push(Font) const;

private:
    void add_faces(const Host&);
    void build_with_system_glyphs();

    std::string chosen_file_;  ///< Dear ImGui borrows this, and the next.
    ImVector<ImWchar> icon_ranges_;
    ImFont* faces_[3] = {};
    float scale_ = 0;

    mutable std::set<ImWchar> needed_;  ///< Since `prepare`, and in no embedded font.
    std::map<ImWchar, std::array<std::optional<Glyph>, 3>> from_system_;
};

}  // namespace vecgon::app
