// A text field that wraps. Dear ImGui's cannot, so it is given a copy of the text in which the
// space at each wrap is a line end, and its edits are carried back.
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "canvas/labels.hpp"
#include "ui/widgets.hpp"

namespace vecgon::app {
namespace {

struct ProseField {
    std::string& text;
    const Fonts& fonts;
    float room;
    bool& select_all;

    [[nodiscard]] std::string wrapped() const {
        std::string copy = text;
        const auto width = [&](std::string_view part) { return fonts.width(part, Font::normal); };
        for (const std::string_view line : wrap_lines(text, room, width)) {
            const auto end = static_cast<std::size_t>(line.data() - text.data()) + line.size();
            if (end < copy.size()) copy[end] = '\n';
        }
        return copy;
    }

    /// What was typed ends at the caret.
    void take_edit(std::string_view copy, std::size_t caret) const {
        const auto folded = [](char c) { return c == '\n' ? ' ' : c; };
        const std::size_t shorter = std::min(text.size(), copy.size());
        std::size_t head = 0, tail = 0;
        while (tail < std::min(shorter, copy.size() - caret) &&
               folded(text[text.size() - 1 - tail]) == folded(copy[copy.size() - 1 - tail]))
            ++tail;
        while (head + tail < shorter && folded(text[head]) == folded(copy[head])) ++head;
        text.replace(head, text.size() - head - tail, copy.substr(head, copy.size() - head - tail));
    }
};

int keep_wrapped(ImGuiInputTextCallbackData* data) {
    const auto& field = *static_cast<const ProseField*>(data->UserData);
    const std::string_view copy(data->Buf, static_cast<std::size_t>(data->BufTextLen));
    field.take_edit(copy, std::min(static_cast<std::size_t>(data->CursorPos), copy.size()));
    if (const std::string wrapped = field.wrapped(); wrapped != copy) {
        wrapped.copy(data->Buf, wrapped.size());
        data->BufDirty = true;
    }
    if (std::exchange(field.select_all, false)) data->SelectAll();
    return 0;
}

}  // namespace

std::optional<std::string> Widgets::typed_prose(std::string_view name, const std::string& shown,
                                                int lines, std::string_view tooltip) {
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, px(40)),
                      ImGui::GetTextLineHeight() * static_cast<float>(lines) + px(8)};
    return edit_text(name, shown, tooltip, [&](const char* label, std::string& text) {
        ProseField field{text, fonts, size.x - px(28), prose_wanted_};
        std::string copy = field.wrapped();
        ImGui::InputTextMultiline(label, &copy, size, ImGuiInputTextFlags_CallbackAlways,
                                  keep_wrapped, &field);
        if (ImGui::IsItemActive())
            prose_frame_ = ImGui::GetFrameCount();
        else if (prose_wanted_)
            activate_control(ImGui::GetID(label), true);
    });
}

}  // namespace vecgon::app
