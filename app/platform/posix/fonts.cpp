#include <fontconfig/fontconfig.h>

#include <span>

#include "platform/desktop/desktop.hpp"

namespace vecgon::app {

std::vector<FontFile> fonts_that_may_have(char32_t character) {
    // Sorted once, by how well each suits the person's language.
    static const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted = [] {
        FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline"));
        FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result{};
        FcFontSet* all = FcFontSort(nullptr, wanted, FcFalse, nullptr, &result);
        FcPatternDestroy(wanted);
        return std::unique_ptr<FcFontSet, void (*)(FcFontSet*)>(all, FcFontSetDestroy);
    }();
    std::vector<FontFile> files;
    if (!sorted) return files;
    for (const FcPattern* font :
         std::span(sorted->fonts, static_cast<std::size_t>(sorted->nfont))) {
        FcCharSet* characters = nullptr;
        FcChar8* path = nullptr;
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) != 0 &&
            FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
            files.push_back({reinterpret_cast<const char*>(path), index});
    }
    return files;
}

}  // namespace vecgon::app
