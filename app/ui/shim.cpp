#include "ui/shim.hpp"

#include <algorithm>
#include <utility>

#include <imgui_internal.h>

#include "base/overloaded.hpp"

#define VECGON_IMGUI_HAS_EVENTS (IMGUI_VERSION_NUM >= 18700)

namespace vecgon::app {
namespace {

constexpr std::pair<Key, ImGuiKey> widget_keys[] = {

    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::page_up, ImGuiKey_PageUp},
    {Key::page_down, ImGuiKey_PageDown},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::insert, ImGuiKey_Insert},
    {Key::del, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::space, ImGuiKey_Space},
    {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape},
    {Key{'A'}, ImGuiKey_A},
    {Key{'C'}, ImGuiKey_C},
    {Key{'V'}, ImGuiKey_V},
    {Key{'X'}, ImGuiKey_X},
    {Key{'Y'}, ImGuiKey_Y},
    {Key{'Z'}, ImGuiKey_Z},
};

#if VECGON_IMGUI_HAS_EVENTS

void set_pointer(ImGuiIO& io, ImVec2 at) { io.AddMousePosEvent(at.x, at.y); }
void set_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void turn_wheel(ImGuiIO& io, Vec2 by) { io.AddMouseWheelEvent(by.x, by.y); }
void set_key(ImGuiIO& io, const std::pair<Key, ImGuiKey>& key, bool down) {
    io.AddKeyEvent(key.second, down);
}
void set_mods(ImGuiIO& io, Mods mods) {
    io.AddKeyEvent(ImGuiMod_Ctrl, mods.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, mods.shift);
    io.AddKeyEvent(ImGuiMod_Alt, mods.alt);
}

#else

void set_pointer(ImGuiIO& io, ImVec2 at) { io.MousePos = at; }
void set_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void turn_wheel(ImGuiIO& io, Vec2 by) {
    io.MouseWheelH += by.x;
    io.MouseWheel += by.y;
}
void set_key(ImGuiIO& io, const std::pair<Key, ImGuiKey>& key, bool down) {
    io.KeysDown[static_cast<int>(key.first)] = down;
}
void set_mods(ImGuiIO& io, Mods mods) {
    io.KeyCtrl = mods.ctrl;
    io.KeyShift = mods.shift;
    io.KeyAlt = mods.alt;
}

#endif

const char* borrow_clipboard(void* user) {
    auto& clipboard = *static_cast<FieldClipboard*>(user);
    clipboard.system.read([to = clipboard.arrived](std::string text) { *to = std::move(text); });
    clipboard.borrowed = std::exchange(*clipboard.arrived, {});
    return clipboard.borrowed.c_str();
}

ImGuiWindow* scrolling_window_at(Point at) {
    const ImVec2 point{narrow(at.x), narrow(at.y)};
    ImGuiWindow* top = nullptr;
    for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        const bool is_tooltip = (window->Flags & ImGuiWindowFlags_Tooltip) != 0;
        if (window->Active && !is_tooltip && window->OuterRectClipped.Contains(point)) top = window;
    }
    // A scroll bar is dragged, the other way.
    if (top != nullptr && !top->InnerRect.Contains(point)) return nullptr;
    for (; top != nullptr; top = top->ParentWindow) {
        if (top->ScrollMax.y > 0 && (top->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) break;
        if ((top->Flags & ImGuiWindowFlags_ChildWindow) == 0) return nullptr;
    }
    return top;
}

}  // namespace

void connect_imgui(FieldClipboard& clipboard) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
#if VECGON_IMGUI_HAS_EVENTS
    io.ConfigInputTrickleEventQueue = false;
#else
    for (const auto& [ours, theirs] : widget_keys) io.KeyMap[theirs] = static_cast<int>(ours);
#endif
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return borrow_clipboard(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        static_cast<FieldClipboard*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)
            ->system.write(text);
    };
#else
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = borrow_clipboard;
    io.SetClipboardTextFn = [](void* user, const char* text) {
        static_cast<FieldClipboard*>(user)->system.write(text);
    };
#endif
}

void type_late_paste(FieldClipboard& clipboard) {
    ImGui::GetIO().AddInputCharactersUTF8(std::exchange(*clipboard.arrived, {}).c_str());
}

void feed_imgui(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    std::visit(
        Overloaded{
            [&](const PointerMoved& e) { set_pointer(io, {narrow(e.at.x), narrow(e.at.y)}); },
            [&](const WheelTurned& e) { turn_wheel(io, narrow(e.notches)); },
            [&](const TextTyped& e) { io.AddInputCharacter(e.character); },
            [&](const ButtonChanged& e) {
                set_mods(io, e.mods);
                set_button(io, static_cast<int>(e.button), e.down);
            },
            [&](const KeyChanged& e) {
                set_mods(io, e.mods);
                for (const auto& key : widget_keys) {
                    if (key.first == e.key) set_key(io, key, e.down);
                }
            },
            [&](const FocusLost&) {
                set_mods(io, {});
                for (const auto& key : widget_keys) set_key(io, key, false);
                for (int button = 0; button < 3; ++button) set_button(io, button, false);
            },
            [](const Pinched&) {},
            [](const FilesDropped&) {},
        },
        event);
}

void release_active_widget() { ImGui::ClearActiveID(); }

bool dialog_is_fading_in() { return ImGui::GetCurrentContext()->DimBgRatio < 1; }

void close_menus() {
    if (any_popup_open()) ImGui::ClosePopupToLevel(0, true);
}

bool can_scroll_at(Point at) { return scrolling_window_at(at) != nullptr; }

void scroll_at(Point at, double pixels) {
    if (ImGuiWindow* window = scrolling_window_at(at))
        ImGui::SetScrollY(window, window->Scroll.y - narrow(pixels));
}

bool begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
    // Zero and below mean "all that is left" to Dear ImGui, which is not what a squeezed pane
    // wants.
    size = {std::max(size.x, 4.F), std::max(size.y, 4.F)};
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

LastControl last_control() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
#if IMGUI_VERSION_NUM >= 19140
    const ImGuiItemFlags flags = context.LastItemData.ItemFlags;
#else
    const ImGuiItemFlags flags = context.LastItemData.InFlags;
#endif
    const ImGuiWindow* pane = context.CurrentWindow;
    while (pane->ParentWindow != nullptr && pane->ParentWindow->ParentWindow != nullptr)
        pane = pane->ParentWindow;
    return {(flags & ImGuiItemFlags_Disabled) != 0 ? 0 : context.LastItemData.ID,
            context.CurrentWindow->ID, pane->ID,
            static_cast<std::size_t>(context.BeginPopupStack.Size)};
}

void scroll_to_last_control(float margin) {
    ImRect rect = ImGui::GetCurrentContext()->LastItemData.Rect;
    rect.Expand({0, margin});
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    if (window->ScrollMax.y > 0)
        ImGui::ScrollToRect(window, rect,
                            ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
}

void activate_control(ImGuiID id, bool is_text) {
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.NavNextActivateId = id;
    context.NavNextActivateFlags =
        is_text ? ImGuiActivateFlags_PreferInput : ImGuiActivateFlags_None;
}

std::size_t open_popups() {
    return static_cast<std::size_t>(ImGui::GetCurrentContext()->OpenPopupStack.Size);
}

void close_top_menu() { ImGui::ClosePopupToLevel(static_cast<int>(open_popups()) - 1, true); }

}  // namespace vecgon::app
