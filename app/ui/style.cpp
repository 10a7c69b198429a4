#include "ui/style.hpp"

#include <initializer_list>

namespace vecgon::app {

void apply_style(const Theme& theme, float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    const auto px = [&](float size) { return std::round(size * scale); };
    style.WindowPadding = {px(10), px(8)};
    style.FramePadding = {px(7), px(3)};
    style.ItemSpacing = {px(6), px(4)};
    style.ItemInnerSpacing = {px(6), px(4)};
    style.CellPadding = {px(3), px(2)};
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(10);
    style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = px(6);
    style.FrameRounding = style.GrabRounding = px(4);
    style.WindowBorderSize = style.PopupBorderSize = 1;

    const auto set = [&](Color color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots)
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(theme.text, {ImGuiCol_Text});
#if IMGUI_VERSION_NUM >= 19200
    set(theme.text, {ImGuiCol_InputTextCursor});
#endif
    set(theme.text_dim,
        {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(theme.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    set(theme.bar, {ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    set(theme.border, {ImGuiCol_Border, ImGuiCol_Separator});
    set(theme.axis, {ImGuiCol_ScrollbarGrab});
    set(theme.field, {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(theme.field_hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                              ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    set(theme.accent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    set(theme.items[0], {ImGuiCol_CheckMark});
    set(theme.accent.faded(0.35),
        {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    set({}, {ImGuiCol_NavHighlight, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    set({0, 0, 0, 110}, {ImGuiCol_ModalWindowDimBg});
}

}  // namespace vecgon::app
