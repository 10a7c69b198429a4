#include "recorder/lines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>

#include "polygon/shape_view.hpp"

namespace vecgon::detail {
namespace {

template <class Value>
bool same_word(Value a, Value b) noexcept {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

bool same_outline(const Polygon& a, const Polygon& b) noexcept {
    const auto first = std::as_bytes(ShapeView(a).state().leaves());
    const auto second = std::as_bytes(ShapeView(b).state().leaves());
    // Copies of a long outline share their leaves.
    return a.ring_count() == b.ring_count() && first.size() == second.size() &&
           (first.data() == second.data() ||
            std::memcmp(first.data(), second.data(), first.size()) == 0);
}

template <class Number>
void append_digits(std::string& out, Number value) {
    std::array<char, 32> digits{};
    out.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

/// JSON has no other way to spell what is not finite.
template <class Number>
void append_number(std::string& out, Number value) {
    if (std::isfinite(value)) return append_digits(out, value);
    out += std::isnan(value) ? "\"nan\"" : value < 0 ? "\"-inf\"" : "\"inf\"";
}

std::string& with_key(std::string& out, std::string_view key) {
    return out.append(",\"").append(key).append("\":");
}

void append_point(std::string& out, Vec2 point) {
    append_number(out += '[', point.x);
    append_number(out += ',', point.y);
    out += ']';
}

void append_rings(std::string& out, const Polygon& polygon) {
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        const IndexRange ring = polygon.ring(r);
        out += r == 0 ? "[" : "],";
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            append_point(out += i == ring.begin ? '[' : ',', polygon.local_vertex(i));
        }
    }
    out += "]]";
}

void begin_line(std::string& out, std::int64_t frame) {
    append_digits(out += "{\"frame\":", frame);
}

void append_form(std::string& out, const RecordedForm& before, const RecordedForm& after) {
    if (after.is_ray) {
        if (same_geometry(before, after.path)) return;
        append_point(with_key(out, "from"), after.path.a);
        return append_point(with_key(out, "to"), after.path.b);
    }
    if (!same_outline(before.shape.core(), after.shape.core())) {
        append_rings(with_key(out, "rings"), after.shape.core());
    }
    if (before.shape.radius() != after.shape.radius()) {
        append_number(with_key(out, "radius"), after.shape.radius());
    }
    if (before.one_way != after.one_way) append_string(with_key(out, "one_way"), after.one_way);
}

void append_transform(std::string& out, const Transform& before, const Transform& after) {
    if (!same_word(before.translation, after.translation)) {
        append_point(with_key(out, "translation"), after.translation);
    }
    if (!same_word(before.rotation, after.rotation)) {
        append_number(with_key(out, "rotation"), after.rotation.degrees());
    }
    if (!same_word(before.scale, after.scale)) append_point(with_key(out, "scale"), after.scale);
}

}  // namespace

bool same_bits(const Transform& a, const Transform& b) noexcept {
    return same_word(a.translation, b.translation) && same_word(a.rotation, b.rotation) &&
           same_word(a.scale, b.scale);
}

bool same_geometry(const RecordedForm& form, const Shape& shape) noexcept {
    return !form.is_ray && form.shape.radius() == shape.radius() &&
           same_outline(form.shape.core(), shape.core());
}

bool same_geometry(const RecordedForm& form, Segment path) noexcept {
    return form.is_ray && same_word(form.path.a, path.a) && same_word(form.path.b, path.b);
}

std::string_view one_way_word(Vec2 facing) noexcept {
    if (facing == Vec2{}) return "none";
    if (std::abs(facing.x) > std::abs(facing.y)) return facing.x < 0 ? "-x" : "+x";
    return facing.y < 0 ? "-y" : "+y";
}

void append_string(std::string& out, std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        if (byte < 0x20) {
            out.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
        } else {
            if (each == '"' || each == '\\') out += '\\';
            out += each;
        }
    }
    out += '"';
}

void append_header(std::string& out, const RecorderSettings& settings) {
    append_digits(out += R"({"vecgon_recording":1,"hz":)", settings.hz);
    out += settings.y_up ? ",\"y_up\":true}\n" : "}\n";
}

void append_change(std::string& out, std::int64_t frame, const RecordedChange& change) {
    const RecordedState& before = change.before;
    const RecordedState& after = change.after;
    if (before.form && (!after.form || after.form->is_ray != before.form->is_ray)) {
        begin_line(out, frame);
        with_key(out, "name").append(before.form->name).append(",\"gone\":true}\n");
        return append_change(out, frame, {{}, after});
    }
    if (!after.form) return;

    const std::size_t start = out.size();
    begin_line(out, frame);
    with_key(out, "name") += after.form->name;
    const std::size_t bare = out.size();
    if (!before.form) {
        append_form(out, {}, *after.form);
    } else if (before.form != after.form) {
        append_form(out, *before.form, *after.form);
    }
    append_transform(out, before.transform, after.transform);
    if (out.size() == bare) return out.resize(start);
    out += change.teleport && before.form ? ",\"teleport\":true}\n" : "}\n";
}

void append_verdict(std::string& out, std::int64_t frame, std::string_view a, std::string_view b,
                    bool hit) {
    begin_line(out, frame);
    append_string(with_key(out, "a"), a);
    if (!b.empty()) append_string(with_key(out, "b"), b);
    with_key(out, "hit") += hit ? "true}\n" : "false}\n";
}

void append_text(std::string& out, std::int64_t frame, std::string_view line) {
    begin_line(out, frame);
    append_string(with_key(out, "text"), line);
    out += "}\n";
}

}  // namespace vecgon::detail
