#include "main/browser/keys.hpp"

#include <utility>

namespace vecgon::app::browser {
namespace {

/// Most have the same name in `key` and in `code`.
Key key_named(std::string_view name) {
    constexpr std::pair<std::string_view, Key> named[] = {
        {"Escape", Key::escape},
        {"Enter", Key::enter},
        {"Tab", Key::tab},
        {"Backspace", Key::backspace},
        {"Insert", Key::insert},
        {"Delete", Key::del},
        {"ArrowRight", Key::right},
        {"ArrowLeft", Key::left},
        {"ArrowDown", Key::down},
        {"ArrowUp", Key::up},
        {"PageUp", Key::page_up},
        {"PageDown", Key::page_down},
        {"Home", Key::home},
        {"End", Key::end},
        {"F1", Key::f1},
        {"F2", Key::f2},
        {"F6", Key::f6},
        {"F10", Key::f10},
        {"Space", Key::space},
        {"Comma", Key{','}},
        {"Period", Key{'.'}},
    };
    for (const auto& [theirs, ours] : named) {
        if (theirs == name) return ours;
    }
    return Key::none;
}

}  // namespace

Key key_at(std::string_view code) {
    const bool spelled = code.starts_with("Key") || code.starts_with("Digit");
    return spelled ? static_cast<Key>(code.back()) : key_named(code);
}

Key key_for_shortcuts(std::string_view key, std::string_view code, int key_code) {
    if (const Key named = key_named(key); named != Key::none) return named;
    // A page is not told the layout. But where a key types no Latin letter, as on a Greek layout or
    // with a Mac's Option, `keyCode` is the letter that shortcuts go by.
    const Key typed = shortcut_key(key, key_at(code), true);
    const bool types_a_letter = key.size() == 1 && typed >= Key{'A'} && typed <= Key{'Z'};
    return !types_a_letter && key_code >= 'A' && key_code <= 'Z' ? static_cast<Key>(key_code)
                                                                 : typed;
}

}  // namespace vecgon::app::browser
