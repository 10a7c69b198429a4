#pragma once

#include "platform/windows/names.hpp"

#include <shlobj.h>

namespace vecgon::app::windows {

/// Empty if this user has none.
inline FilePath known_folder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(text, CoTaskMemFree);
    return SUCCEEDED(result) ? narrow(text) : "";
}

}  // namespace vecgon::app::windows
