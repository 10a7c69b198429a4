#include <map>

#include <stb_truetype.h>

#include "platform/desktop/desktop.hpp"
#include "platform/files.hpp"

namespace vecgon::app {
namespace {

/// The font files that have been read. Each is large, and is read only when it is needed.
class FontFiles {
public:
    std::optional<Glyph> draw(char32_t character, float em) {
        for (const auto& [bytes, index] : in_use_) {
            if (auto glyph = draw_with(*bytes, index, character, em)) return glyph;
        }
        for (const FontFile& file : fonts_that_may_have(character)) {
            const auto [entry, is_new] = files_.try_emplace(file.path);
            if (is_new) entry->second = read_file(file.path).value_or("");
            if (auto glyph = draw_with(entry->second, file.index, character, em)) {
                in_use_.emplace_back(&entry->second, file.index);
                return glyph;
            }
        }
        return std::nullopt;
    }

private:
    static std::optional<Glyph> draw_with(const std::string& file, int index, char32_t character,
                                          float em) {
        constexpr std::size_t header_bytes = 16;
        if (file.size() < header_bytes) return std::nullopt;
        const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
        const int start = stbtt_GetFontOffsetForIndex(bytes, index);
        stbtt_fontinfo font{};
        if (start < 0 || stbtt_InitFont(&font, bytes, start) == 0) return std::nullopt;
        const int number = stbtt_FindGlyphIndex(&font, static_cast<int>(character));
        if (number == 0) return std::nullopt;

        const float scale = stbtt_ScaleForMappingEmToPixels(&font, em);
        Glyph glyph;
        int advance = 0, right = 0, bottom = 0;
        stbtt_GetGlyphHMetrics(&font, number, &advance, nullptr);
        stbtt_GetGlyphBitmapBox(&font, number, scale, scale, &glyph.left, &glyph.top, &right,
                                &bottom);
        glyph.advance = static_cast<float>(advance) * scale;
        glyph.width = right - glyph.left;
        glyph.height = bottom - glyph.top;
        glyph.coverage.resize(static_cast<std::size_t>(glyph.width) *
                              static_cast<std::size_t>(glyph.height));
        stbtt_MakeGlyphBitmap(&font, glyph.coverage.data(), glyph.width, glyph.height, glyph.width,
                              scale, scale, number);
        return glyph;
    }

    std::map<FilePath, std::string> files_;
    /// Asked first, so that one name is not drawn in several styles.
    std::vector<std::pair<const std::string*, int>> in_use_;
};

}  // namespace

GlyphSource glyphs_from_font_files() {
    return [fonts = std::make_shared<FontFiles>()](char32_t character, float em) {
        return fonts->draw(character, em);
    };
}

}  // namespace vecgon::app
