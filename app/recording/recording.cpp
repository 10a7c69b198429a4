#include "recording/recording.hpp"

#include <charconv>
#include <cmath>

#include "base/ascii.hpp"
#include "base/outline.hpp"

namespace vecgon::app {

void Digits::see(std::string_view number) {
    int after_point = 0, counted_digits = 0;
    bool past_point = false;
    std::size_t at = 0;
    for (; at < number.size() && lower(number[at]) != 'e'; ++at) {
        past_point = past_point || number[at] == '.' || number[at] == ',';
        if (!is_digit(number[at])) continue;
        after_point += past_point ? 1 : 0;
        counted_digits += counted_digits > 0 || number[at] != '0' ? 1 : 0;
    }
    std::int16_t exponent = 0;
    at += char_at(number, at + 1) == '+' ? 2U : 1U;
    if (at < number.size()) std::from_chars(&number[at], number.data() + number.size(), exponent);
    // No float has more.
    const auto bounded = [](int count) { return static_cast<std::int16_t>(std::min(count, 60)); };
    see({bounded(after_point - exponent), bounded(counted_digits)});
}

void Digits::see(Digits other) {
    decimals = std::max(decimals, other.decimals);
    significant = std::max(significant, other.significant);
}

double Digits::resolution(double size) const {
    // They were printed with either so many decimals or so many significant digits.
    const double whole_digits = size > 0 ? std::floor(std::log10(size)) + 1 : 0;
    return std::pow(10.0, std::max<double>(-decimals, whole_digits - significant));
}

FrameIndex Recording::frame_at(std::int64_t number) const {
    const auto after = std::ranges::upper_bound(numbers, number) - numbers.begin();
    return after > 0 ? static_cast<FrameIndex>(after - 1) : 0;
}

std::span<const TrackId> Recording::changed_in(FrameIndex frame) const {
    const std::size_t end = frame < last_frame() ? changed_starts[frame + 1] : changed.size();
    return std::span(changed).first(end).subspan(changed_starts[frame]);
}

const Keyframe* Recording::key_at(TrackId track, FrameIndex frame) const {
    const std::vector<Keyframe>& keys = tracks[track].keys;
    const auto after = std::ranges::upper_bound(keys, frame, {}, &Keyframe::frame);
    return after == keys.begin() ? nullptr : &*(after - 1);
}

std::span<const Vec2> Recording::vertices_of(const TrackForm& form) const {
    return std::span(vertices)
        .first(ring_starts[form.end_ring])
        .subspan(ring_starts[form.first_ring]);
}

Shape Recording::shape_of(const Keyframe& key) const {
    if (!is_there(key)) return {};
    const TrackForm& form = forms[key.form];
    std::optional<Polygon> core;
    if (form.end_ring - form.first_ring == 1) {
        core = Polygon::create(vertices_of(form));
    } else {
        Rings rings;
        for (std::uint32_t r = form.first_ring; r < form.end_ring; ++r) {
            const std::span<const Vec2> ring = vertices_of({r, r + 1});
            rings.emplace_back(ring.begin(), ring.end());
        }
        core = Polygon::from_rings(rings);
    }
    if (!core || !core->set_transform(transform_of(key))) return {};
    return {std::move(*core), form.radius};
}

Shape Recording::shape_at(TrackId track, FrameIndex frame) const {
    const Keyframe* key = key_at(track, frame);
    return key != nullptr ? shape_of(*key) : Shape{};
}

}  // namespace vecgon::app
