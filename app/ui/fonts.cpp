#include "ui/fonts.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include <imgui_internal.h>

#include "platform/files.hpp"
#include "ui/icons.hpp"

// From third_party/fonts.cmake.
extern "C" const char vecgon_font_regular[], vecgon_font_strong[], vecgon_font_icons[];
extern "C" const unsigned vecgon_font_regular_size, vecgon_font_strong_size, vecgon_font_icons_size;

// From 1.92 on, Dear ImGui asks for each character as it is drawn, at any size.
#define VECGON_IMGUI_LOADS_ON_DEMAND (IMGUI_VERSION_NUM >= 19200)

namespace vecgon::app {
namespace {

constexpr Font all_fonts[] = {Font::normal, Font::small, Font::strong};
/// Of the height of a line. Han characters then stand a little taller than Inter's capitals.
constexpr float system_em = 0.85F, icon_height = 0.82F;

/// Empty unless it is a font. Dear ImGui aborts on any other file.
std::string read_font(const FilePath& file) {
    using namespace std::string_view_literals;
    std::string bytes = read_file(file).value_or("");
    const std::string_view magic = std::string_view(bytes).substr(0, 4);
    const bool is_font = magic == "OTTO" || magic == "true" || magic == "\0\1\0\0"sv;
    return is_font && bytes.size() >= 4096 ? bytes : "";
}

ImFont* add_font(std::string_view bytes, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                      static_cast<int>(bytes.size()),
                                                      config.SizePixels, &config, ranges);
}

#if VECGON_IMGUI_LOADS_ON_DEMAND

bool load_system_glyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*data*/,
                       ImWchar character, ImFontGlyph* out, float* advance) {
    const auto& draw = *static_cast<const GlyphSource*>(source->FontData);
    const std::optional<Glyph> glyph = draw(character, baked->Size * system_em);
    if (!glyph) return false;
    if (advance != nullptr) {
        *advance = glyph->advance;
        return true;
    }
    out->Codepoint = character;
    out->AdvanceX = glyph->advance;
    if (glyph->coverage.empty()) return true;
    out->PackId = ImFontAtlasPackAddRect(atlas, glyph->width, glyph->height);
    if (out->PackId == ImFontAtlasRectId_Invalid) return false;
    out->X0 = static_cast<float>(glyph->left);
    out->Y0 = static_cast<float>(glyph->top) + std::round(baked->Ascent);
    out->X1 = out->X0 + static_cast<float>(glyph->width);
    out->Y1 = out->Y0 + static_cast<float>(glyph->height);
    out->Visible = true;
    ImFontAtlasBakedSetFontGlyphBitmap(
        atlas, baked, source, out, ImFontAtlasPackGetRect(atlas, out->PackId),
        glyph->coverage.data(), ImTextureFormat_Alpha8, glyph->width);
    return true;
}

void merge_system_glyphs(const GlyphSource& source, float size) {
    static const ImFontLoader loader = [] {
        ImFontLoader made;
        made.Name = "system";
        made.FontBakedLoadGlyph = load_system_glyph;
        return made;
    }();
    ImFontConfig config;
    config.MergeMode = true;
    config.SizePixels = size;
    config.FontLoader = &loader;
    config.FontData = const_cast<GlyphSource*>(&source);
    config.FontDataSize = sizeof source;
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFont(&config);
}

#else

/// Inter's, from the top of a line, as a share of its height.
constexpr float baseline = 0.8F;
/// More than a screen shows, and few enough for one texture at the largest scale.
constexpr std::size_t max_system_glyphs = 1500;

#endif

}  // namespace

void Fonts::add_faces(const Host& host) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    if (icon_ranges_.empty()) {
        chosen_file_ = read_font(host.paths.font);
        ImFontGlyphRangesBuilder icons;
        for (const char* each : icon::all) icons.AddText(each);
        icons.BuildRanges(&icon_ranges_);
    }
    for (const Font font : all_fonts) {
        const std::string_view embedded =
            font == Font::strong ? std::string_view(vecgon_font_strong, vecgon_font_strong_size)
                                 : std::string_view(vecgon_font_regular, vecgon_font_regular_size);
        ImFontConfig config;
        config.SizePixels = size(font);
        config.OversampleH = scale_ < 1.5F ? 2 : 1;
        faces_[static_cast<std::size_t>(font)] =
            add_font(chosen_file_.empty() ? embedded : chosen_file_, config, glyph_ranges);
        if (font == Font::normal) {
            config.MergeMode = true;
            config.SizePixels = std::round(size(font) * icon_height);
            add_font({vecgon_font_icons, vecgon_font_icons_size}, config, icon_ranges_.Data);
        }
#if VECGON_IMGUI_LOADS_ON_DEMAND
        if (host.system_glyph) merge_system_glyphs(host.system_glyph, size(font));
#endif
    }
    io.FontDefault = face(Font::normal);
}

#if VECGON_IMGUI_LOADS_ON_DEMAND

bool Fonts::prepare(const Host& host, float scale) {
    const bool rescaled = std::exchange(scale_, scale) != scale;
    ImGui::GetStyle().FontSizeBase = size(Font::normal);
    if (ImGui::GetIO().FontDefault == nullptr) add_faces(host);
    return rescaled;
}

void Fonts::need(std::string_view /*text*/) const {}
void Fonts::push(Font font) const { ImGui::PushFont(face(font), size(font)); }

#else

bool Fonts::prepare(const Host& host, float scale) {
    const bool rescaled = std::exchange(scale_, scale) != scale;
    const bool rebuild = rescaled || awaits_glyphs();
    const std::set<ImWchar> needed = std::exchange(needed_, {});
    if (!rebuild) return false;

    if (rescaled || from_system_.size() + needed.size() > max_system_glyphs) from_system_.clear();
    for (const ImWchar character : needed) {
        const auto [entry, is_new] = from_system_.try_emplace(character);
        for (const Font font : all_fonts) {
            if (is_new && host.system_glyph)
                entry->second[static_cast<std::size_t>(font)] =
                    host.system_glyph(character, size(font) * system_em);
        }
    }
    add_faces(host);
    build_with_system_glyphs();
    return true;
}

void Fonts::build_with_system_glyphs() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.TexDesiredWidth = scale_ > 1.5F ? 4096 : 2048;
    std::vector<std::pair<int, const Glyph*>> rectangles;
    for (const auto& [character, glyphs] : from_system_) {
        for (const Font font : all_fonts) {
            const std::optional<Glyph>& glyph = glyphs[static_cast<std::size_t>(font)];
            if (!glyph) continue;
            // A clear column and row keep its neighbours in the texture from bleeding in.
            const ImVec2 corner{static_cast<float>(glyph->left),
                                static_cast<float>(glyph->top) + std::round(size(font) * baseline)};
            rectangles.emplace_back(
                atlas.AddCustomRectFontGlyph(face(font), character, glyph->width + 1,
                                             glyph->height + 1, std::round(glyph->advance), corner),
                &*glyph);
        }
    }
    unsigned char* pixels = nullptr;
    int stride = 0, rows = 0;
    atlas.GetTexDataAsAlpha8(&pixels, &stride, &rows);
    for (const auto& [index, glyph] : rectangles) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(index);
        for (std::ptrdiff_t row = 0; row < glyph->height; ++row)
            std::copy_n(glyph->coverage.begin() + row * glyph->width, glyph->width,
                        pixels + (place.Y + row) * stride + place.X);
    }
}

void Fonts::need(std::string_view text) const {
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end && needed_.size() < max_system_glyphs;) {
        if (static_cast<unsigned char>(*at) < 0x80) {
            ++at;
            continue;
        }
        unsigned code = 0;
        at += std::max(ImTextCharFromUtf8(&code, at, end), 1);
        const auto character = static_cast<ImWchar>(code);
        if (from_system_.contains(character) ||
            face(Font::normal)->FindGlyphNoFallback(character) == nullptr)
            needed_.insert(character);
    }
}

void Fonts::push(Font font) const { ImGui::PushFont(face(font)); }

#endif

bool Fonts::awaits_glyphs() const {
    return std::ranges::any_of(needed_, [&](ImWchar each) { return !from_system_.contains(each); });
}

float Fonts::width(std::string_view text, Font font) const {
    if (text.empty()) return 0;
    need(text);
    return face(font)
        ->CalcTextSizeA(size(font), FLT_MAX, 0, text.data(), text.data() + text.size())
        .x;
}

}  // namespace vecgon::app
