#include "ui/widgets.hpp"

#include <utility>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "canvas/labels.hpp"

namespace vecgon::app {
namespace {

Rect last_item_rect() {
    return {point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())};
}
void push_name(std::string_view name) { ImGui::PushID(std::string(name).c_str()); }

}  // namespace

void visible_rows(std::size_t count, const std::function<void(std::size_t)>& row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            row(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
}

void Widgets::begin_frame(bool person_pressed) {
    places.clear();
    focus.begin_frame();
    if (!hovering_ || person_pressed) hovered_since_ = ImGui::GetTime();
    hovering_ = tooltip_pending_ = false;
    if (person_pressed) refusal_.clear();
    prose_wanted_ = prose_wanted_ && !person_pressed;
}

void Widgets::end_frame() {
    std::erase_if(typing_,
                  [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
    if (refusal_.empty()) return;
    const Point padding{px(7), px(3)};
    const Point size =
        Point{fonts.width(refusal_, Font::normal), fonts.size(Font::normal)} + padding * 2;
    const Point corner{std::max(refused_field_.max.x - size.x, 0.0), refused_field_.max.y + px(2)};
    ImDrawList* list = ImGui::GetForegroundDrawList();
    list->AddRect(im(refused_field_.min), im(refused_field_.max), packed(theme->hit), px(4));
    list->AddRectFilled(im(corner), im(corner + size), packed(theme->hit), px(4));
    list->AddText(im(corner + padding), packed(theme->canvas), refusal_.c_str());
}

void Widgets::describe(std::string_view name, std::string_view tooltip, Control kind) {
    const bool focused = focus.note(kind);
    if (!ImGui::IsItemVisible()) return;
    const Rect rect = last_item_rect();
    if (focused)
        ImGui::GetWindowDrawList()->AddRect(im(rect.min), im(rect.max), packed(theme->text), px(4),
                                            0, px(2));
    places.emplace(name, rect);
    if (!tooltips || tooltip.empty() || ImGui::IsAnyItemActive() ||
        !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        return;
    if (rect.min != hovered_corner_) hovered_since_ = ImGui::GetTime();
    hovered_corner_ = rect.min;
    hovering_ = true;
    tooltip_pending_ = ImGui::GetTime() - hovered_since_ < 0.5;
    if (tooltip_pending_ || !refusal_.empty()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(6)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    text(tooltip, theme->text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void Widgets::text(std::string_view words, Color color, Font font) const {
    fonts.need(words);
    fonts.push(font);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    const char* begin = words.empty() ? "" : words.data();
    ImGui::TextUnformatted(begin, begin + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void Widgets::wrapped(std::string_view words, Color color, Font font) const {
    // Dear ImGui's own wrapping is left for a word that is too long: it would also break at a
    // decimal point.
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x + 2);
    text(broken(words, ImGui::GetContentRegionAvail().x, font), color, font);
    ImGui::PopTextWrapPos();
}

std::string Widgets::broken(std::string_view words, float width, Font font) const {
    return fmt::format(
        "{}", fmt::join(wrap_lines(words, width,
                                   [&](std::string_view line) { return fonts.width(line, font); }),
                        "\n"));
}

void Widgets::heading(std::string_view words) const {
    text(fitted(words, ImGui::GetContentRegionAvail().x, Font::small), theme->text_dim,
         Font::small);
}

std::string Widgets::fitted(std::string_view words, float width, Font font) const {
    std::size_t characters = 160;
    std::string line = one_line(words, characters);
    for (float now = fonts.width(line, font); now > width && characters > 1;
         now = fonts.width(line, font)) {
        const auto in_proportion = static_cast<std::size_t>(
            static_cast<float>(character_count(line)) * std::max(width, 0.F) / now);
        characters = std::clamp<std::size_t>(in_proportion, 1, characters - 1);
        line = one_line(words, characters);
    }
    return line;
}

std::string Widgets::fitted_end(std::string_view words, float width) const {
    constexpr std::size_t max_bytes = 300;
    if (fonts.width(words, Font::normal) <= width) return std::string(words);
    words.remove_prefix(words.size() - std::min(words.size(), max_bytes));
    const float room = width - fonts.width("…", Font::normal);
    const auto is_within_a_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    };
    while (!words.empty() &&
           (is_within_a_character(words[0]) || fonts.width(words, Font::normal) > room))
        words.remove_prefix(1);
    return std::string("…").append(words);
}

void Widgets::same_line_if_room(std::string_view words) const {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x <
        fonts.width(words, Font::normal) + 2 * ImGui::GetStyle().FramePadding.x)
        ImGui::NewLine();
}

bool Widgets::nameless_button(const char* shown, bool lit, bool enabled) const {
    if (lit) {
        for (const ImGuiCol slot : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(slot, packed(theme->accent));
        ImGui::PushStyleColor(ImGuiCol_Text, packed(theme->on_accent));
    }
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(shown);
    ImGui::EndDisabled();
    if (lit) ImGui::PopStyleColor(4);
    return pressed;
}

bool Widgets::button(const char* words, std::string_view tooltip, bool lit, bool enabled) {
    const bool pressed = nameless_button(words, lit, enabled);
    describe(words, tooltip);
    return pressed;
}

bool Widgets::icon_button(const char* icon, const char* name, bool named, std::string_view tooltip,
                          bool lit, bool enabled) {
    const std::string shown = named ? fmt::format("{}  {}", icon, name) : icon;
    const bool pressed = nameless_button(shown.c_str(), lit, enabled);
    describe(name, named ? std::string(tooltip) : fmt::format("{}\n{}", name, tooltip));
    return pressed;
}

bool Widgets::checkbox(std::string_view words, bool& value, std::string_view tooltip) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(1), px(1)});
    const bool changed = ImGui::Checkbox(std::string(words).c_str(), &value);
    ImGui::PopStyleVar();
    describe(words, tooltip);
    return changed;
}

bool Widgets::row(std::string_view words, bool selected, Color color, std::string_view tooltip,
                  float width) {
    if (width == 0) width = ImGui::GetContentRegionAvail().x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    push_name(words);
    const bool pressed = ImGui::Selectable("##row", selected, 0, {std::max(width, 1.F), 0});
    ImGui::PopID();
    const std::string shown = fitted(words, width);
    ImGui::GetWindowDrawList()->AddText(corner, packed(color), shown.c_str());
    describe(words, tooltip.empty() && shown != words ? one_line(words, 400) : tooltip,
             Control::row);
    return pressed;
}

bool Widgets::row_icon(const char* icon, Color color, std::string_view name,
                       std::string_view tooltip, Control kind) {
    const float side = ImGui::GetTextLineHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    push_name(name);
    const bool pressed = ImGui::InvisibleButton("##icon", {side, side});
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(
        {corner.x + (side - ImGui::CalcTextSize(icon).x) / 2, corner.y},
        packed(ImGui::IsItemHovered() ? theme->accent : color), icon);
    describe(name, tooltip, kind);
    ImGui::SameLine(0, px(3));
    return pressed;
}

bool Widgets::begin_combo(std::string_view name, std::string_view shown, std::string_view tooltip,
                          float width) {
    if (width == 0) width = std::max(ImGui::GetContentRegionAvail().x, px(30));
    const Point corner =
        point_of(ImGui::GetCursorScreenPos()) + point_of(ImGui::GetStyle().FramePadding);
    ImDrawList* list = ImGui::GetWindowDrawList();
    ImGui::SetNextItemWidth(width);
    const bool open =
        ImGui::BeginCombo(("##" + std::string(name)).c_str(), "", ImGuiComboFlags_HeightLarge);
    list->AddText(im(corner), packed(theme->text),
                  shown.empty() ? "" : fitted(shown, width - px(32)).c_str());
    if (!open) describe(name, tooltip);
    return open;
}

void Widgets::label(std::string_view words) {
    const float column = std::min(px(86), ImGui::GetContentRegionAvail().x * 0.35F);
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(fitted(words, column), theme->text_dim);
    ImGui::SameLine(start + column + px(4));
}

std::optional<std::string> Widgets::edit_text(
    std::string_view name, const std::string& shown, std::string_view tooltip,
    const std::function<void(const char*, std::string&)>& field) {
    push_name(name);
    const ImGuiID id = ImGui::GetID("##typed");
    const auto entry = typing_.find(id);
    Typing typing = entry != typing_.end() ? entry->second : Typing{shown, shown};
    field("##typed", typing.text);
    fonts.need(typing.text);
    ImGui::PopID();
    const bool active = ImGui::IsItemActive();
    describe(name, tooltip, Control::text);
    if (active) {
        typing.frame = ImGui::GetFrameCount();
        typing_[id] = typing;
    } else if (entry != typing_.end()) {
        typing_.erase(entry);
        if (typing.text != typing.before) return typing.text;
    }
    return std::nullopt;
}

std::optional<std::string> Widgets::typed_text(std::string_view name, const std::string& shown,
                                               float width, std::string_view tooltip) {
    const bool cut = fonts.width(shown, Font::normal) > width - px(14);
    return edit_text(name, shown, cut ? one_line(shown) + "\n" + std::string(tooltip) : tooltip,
                     [&](const char* label, std::string& text) {
                         ImGui::SetNextItemWidth(std::max(width, 1.F));
                         ImGui::InputText(label, &text, ImGuiInputTextFlags_AutoSelectAll);
                     });
}

std::optional<double> Widgets::typed_number(std::string_view name, const std::string& shown,
                                            Range allowed, float width, std::string_view tooltip,
                                            bool as_float) {
    // Cut off at its exponent, a number would read as another, so digits give way instead.
    const std::size_t exponent = shown.find('e');
    const bool shorten = exponent != std::string::npos && exponent > 5 &&
                         fonts.width(shown, Font::normal) > width - px(14);
    const std::optional<std::string> typed =
        shorten ? typed_text(name, fmt::format("{:.3g}", parse_double(shown).value_or(0)), width,
                             shown + "\n" + std::string(tooltip))
                : typed_text(name, shown, width, tooltip);
    if (!typed) return std::nullopt;
    std::optional<double> value = parse_double(*typed);
    if (const auto single = parse_float(*typed); single && as_float) value = *single;
    const std::optional<std::string> why = value ? refusal(*value, allowed) : "is not a number";
    if (!why) return value;
    refusal_ = "\"" + one_line(*typed, 16) + "\" " + *why;
    refused_field_ = last_item_rect();
    return std::nullopt;
}

bool Widgets::slider(std::string_view name, double& value, Range usual, Range allowed, float width,
                     std::string_view tooltip) {
    push_name(name);
    const ImGuiID id = ImGui::GetID("##slider");
    Range range = usual;
    if (id == sliding_) {
        range = sliding_range_;
    } else if (value < usual.low || value > usual.high) {
        const double half = std::max((usual.high - usual.low) / 2, std::abs(value) / 4);
        range = {std::max(value - half, allowed.low), std::min(value + half, allowed.high)};
    }
    const bool logarithmic = range.low > 0 && range.high / range.low >= 1000;
    double slid = value;
    ImGui::SetNextItemWidth(std::max(width, 1.F));
    const bool moved =
        ImGui::SliderScalar("##slider", ImGuiDataType_Double, &slid, &range.low, &range.high, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat |
                                (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    ImGui::PopID();
    if (ImGui::IsItemActive()) {
        sliding_ = id;
        sliding_range_ = range;
    } else if (sliding_ == id) {
        sliding_ = 0;
    }
    describe(name, tooltip, Control::pointer_only);
    if (!moved) return false;
    slid = std::clamp(tidy(slid, logarithmic ? slid / 10 : (range.high - range.low) / 100),
                      allowed.low, allowed.high);
    return std::exchange(value, slid) != slid;
}

}  // namespace vecgon::app
