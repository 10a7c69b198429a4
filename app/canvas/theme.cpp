#include "canvas/theme.hpp"

namespace vecgon::app {

Color Theme::of(ItemId id) const {
    if (id < first_layer_hue) return items[(id + items.size() - 1) % items.size()];
    // Steps of the golden ratio keep any run of layers apart. They leave out the reds, which mark
    // faults. All have one luma, so that blue reads as well as yellow.
    const double share = std::fmod(0.5 + 0.618034 * (id - first_layer_hue - 1), 1);
    const double sector = (35 + 285 * share) / 60;
    const auto pure = [&](double offset) {
        const double turn = std::fmod(offset + sector, 6);
        return 1 - std::clamp(std::min(turn, 4 - turn), 0.0, 1.0);
    };
    const double r = pure(5), g = pure(3), b = pure(1);
    const double pure_luma = 0.3 * r + 0.59 * g + 0.11 * b, luma = canvas.g > 128 ? 95 : 170;
    const double chroma = std::min({150.0, luma / pure_luma, (255 - luma) / (1 - pure_luma)});
    const auto channel = [&](double part) {
        return static_cast<std::uint8_t>(luma + chroma * (part - pure_luma));
    };
    return {channel(r), channel(g), channel(b), 255};
}

Color Theme::of(Tone tone) const {
    switch (tone) {
        case Tone::clear: return clear;
        case Tone::touch: return touch;
        case Tone::hit: return hit;
        case Tone::wrong: return wrong;
        case Tone::plain: break;
    }
    return text;
}

const Theme& dark_theme() {
    static constexpr Theme theme{
        .canvas = rgb(0x14171D),
        .grid_minor = rgb(0xA8BCE0).faded(0.04),
        .grid_major = rgb(0xA8BCE0).faded(0.07),
        .axis = rgb(0x414A5C),
        .panel = rgb(0x1D212A),
        .bar = rgb(0x232833),
        .field = rgb(0x2C3240),
        .field_hovered = rgb(0x394152),
        .border = rgb(0x323947),
        .text = rgb(0xE4E8F0),
        .text_dim = rgb(0x98A2B5),
        .accent = rgb(0x3D74DB),
        .on_accent = rgb(0xFFFFFF),
        .clear = rgb(0x5FD497),
        .touch = rgb(0xF2CC5B),
        .hit = rgb(0xFF8266),
        .wrong = rgb(0xFA7BC8),
        .items = {rgb(0x62A5FF), rgb(0x46CFC0), rgb(0xB79BFF), rgb(0xB4D465), rgb(0xD9B08C),
                  rgb(0xB8C0CE), rgb(0x7FDDF5), rgb(0xDD95E8)},
    };
    return theme;
}

const Theme& light_theme() {
    static constexpr Theme theme{
        .canvas = rgb(0xFFFFFF),
        .grid_minor = rgb(0x30507F).faded(0.05),
        .grid_major = rgb(0x30507F).faded(0.09),
        .axis = rgb(0xAEB6C4),
        .panel = rgb(0xF5F6F9),
        .bar = rgb(0xEAEDF2),
        .field = rgb(0xE0E4EC),
        .field_hovered = rgb(0xD0D7E3),
        .border = rgb(0xD0D5DF),
        .text = rgb(0x1C2230),
        .text_dim = rgb(0x5A6478),
        .accent = rgb(0x2B66D6),
        .on_accent = rgb(0xFFFFFF),
        .clear = rgb(0x12794A),
        .touch = rgb(0x8F6400),
        .hit = rgb(0xCC3A18),
        .wrong = rgb(0xB81E82),
        .items = {rgb(0x2167D8), rgb(0x0B8A7E), rgb(0x7550D0), rgb(0x5F8210), rgb(0x96643A),
                  rgb(0x626C7E), rgb(0x147FA8), rgb(0x963AA8)},
    };
    return theme;
}

}  // namespace vecgon::app
