#include "ui/shim.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include <imgui_internal.h>

#include "base/overloaded.hpp"
#include "platform/files.hpp"

#define VECGON_IMGUI_HAS_EVENTS (IMGUI_VERSION_NUM >= 18700)

namespace vecgon::app {
namespace {

constexpr std::pair<Key, ImGuiKey> widget_keys[] = {
    {Key::tab, ImGuiKey_Tab},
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

/// The first file that is a font, or nothing. Dear ImGui aborts on any other.
std::string read_font(std::span<const FilePath> files) {
    using namespace std::string_view_literals;
    for (const FilePath& file : files) {
        Result<std::string> bytes = read_file(file);
        if (!bytes || bytes->size() < 4096) continue;
        const std::string_view magic(bytes->data(), 4);
        if (magic == "OTTO" || magic == "true" || magic == "\0\1\0\0"sv) return std::move(*bytes);
    }
    return {};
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
            [](const FilesDropped&) {},
        },
        event);
}

void release_active_widget() { ImGui::ClearActiveID(); }

bool any_popup_open() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }
bool dialog_is_fading_in() { return ImGui::GetCurrentContext()->DimBgRatio < 1; }

void close_menus() {
    if (any_popup_open()) ImGui::ClosePopupToLevel(0, true);
}

void Fonts::load(std::span<const FilePath> regular, std::span<const FilePath> strong, float scale) {
    scale_ = scale;
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = size(Font::normal);
    // Here one loaded font serves every size.
    if (io.FontDefault != nullptr) return;
#endif
    io.Fonts->Clear();
    regular_ = read_font(regular);
    strong_ = read_font(strong);
    for (const Font font : {Font::normal, Font::small, Font::strong}) {
        std::string& bytes = font == Font::strong && !strong_.empty() ? strong_ : regular_;
        ImFontConfig config;
        config.SizePixels = size(font);
        config.OversampleH = scale < 1.5F ? 2 : 1;
        config.FontDataOwnedByAtlas = bytes.empty();
        faces_[static_cast<std::size_t>(font)] =
            bytes.empty()
                ? io.Fonts->AddFontDefault(&config)
                : io.Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                                 size(font), &config, glyph_ranges);
    }
    io.FontDefault = face(Font::normal);
#if IMGUI_VERSION_NUM < 19200
    io.Fonts->Build();
#endif
}

float Fonts::width(std::string_view text, Font font) const {
    return text.empty()
               ? 0
               : face(font)
                     ->CalcTextSizeA(size(font), FLT_MAX, 0, text.data(), text.data() + text.size())
                     .x;
}

void Fonts::push(Font font) const {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(face(font), size(font));
#else
    ImGui::PushFont(face(font));
#endif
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

}  // namespace vecgon::app
