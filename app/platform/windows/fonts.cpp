#include <algorithm>

#include "platform/desktop/desktop.hpp"
#include "platform/windows/known_folder.hpp"

namespace vecgon::app {
namespace {

using FontNames = std::vector<const char*>;

bool is_kana(char32_t code) { return code >= 0x3040 && code <= 0x30FF; }

bool is_hangul(char32_t code) {
    return (code >= 0x1100 && code <= 0x11FF) || (code >= 0x3130 && code <= 0x318F) ||
           (code >= 0xAC00 && code <= 0xD7FF);
}

bool is_east_asian(char32_t code) {
    return is_hangul(code) || (code >= 0x2E80 && code <= 0x9FFF) ||
           (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFE30 && code <= 0xFE4F) ||
           (code >= 0xFF00 && code <= 0xFFEF) || (code >= 0x20000 && code <= 0x3FFFF);
}

FontNames without_repeats(std::initializer_list<FontNames> lists) {
    FontNames all;
    for (const FontNames& list : lists) {
        for (const char* name : list) {
            if (std::ranges::find(all, name) == all.end()) all.push_back(name);
        }
    }
    return all;
}

/// Each language draws the Chinese characters in its own way, so the person's own comes first.
FontNames east_asian_fonts(char32_t character) {
    const FontNames simplified{"msyh.ttc", "msyh.ttf", "simsun.ttc", "simsunb.ttf"};
    const FontNames traditional{"msjh.ttc", "msjh.ttf", "mingliu.ttc", "mingliub.ttc"};
    const FontNames japanese{"YuGothM.ttc", "meiryo.ttc", "msgothic.ttc"};
    const FontNames korean{"malgun.ttf", "gulim.ttc"};
    const FontNames added{"NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"};

    const LANGID language = GetUserDefaultUILanguage();
    const int family = PRIMARYLANGID(language), region = SUBLANGID(language);
    FontNames first;
    if (family == LANG_CHINESE && region != SUBLANG_CHINESE_SIMPLIFIED &&
        region != SUBLANG_CHINESE_SINGAPORE)
        first = traditional;
    if (family == LANG_KOREAN) first = korean;
    if (family == LANG_JAPANESE || is_kana(character)) first = japanese;
    if (is_hangul(character)) first = korean;
    return without_repeats({first, simplified, japanese, traditional, korean, added});
}

}  // namespace

std::vector<FontFile> fonts_that_may_have(char32_t character) {
    const FontNames wide{"segoeui.ttf", "seguisym.ttf", "seguiemj.ttf", "Nirmala.ttf",
                         "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf",   "gadugi.ttf",
                         "mmrtext.ttf", "himalaya.ttf", "msyi.ttf",     "seguihis.ttf",
                         "arial.ttf",   "tahoma.ttf",   "arialuni.ttf"};
    const FontNames east_asian = east_asian_fonts(character);
    const FontNames names = is_east_asian(character) ? without_repeats({east_asian, wide})
                                                     : without_repeats({wide, east_asian});

    std::vector<FilePath> folders;
    if (FilePath shared = windows::known_folder(FOLDERID_Fonts); !shared.empty())
        folders.push_back(std::move(shared));
    if (const FilePath own = windows::known_folder(FOLDERID_LocalAppData); !own.empty())
        folders.push_back(own / R"(Microsoft\Windows\Fonts)");
    std::vector<FontFile> files;
    for (const char* name : names) {
        for (const FilePath& folder : folders) files.push_back({folder / name});
    }
    return files;
}

}  // namespace vecgon::app
