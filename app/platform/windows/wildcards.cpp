#include "platform/windows/wildcards.hpp"

#include <algorithm>

#include "platform/files.hpp"
#include "platform/windows/names.hpp"

namespace vecgon::app::windows {
namespace {

/// The question mark of `\\?\` is none.
bool has_wildcard(const FilePath& path) {
    return path.without_root().text().find_first_of("*?") != std::string::npos;
}

std::wstring in_capitals(std::string_view text) {
    std::wstring wide = widen(text);
    CharUpperBuffW(wide.data(), static_cast<DWORD>(wide.size()));
    return wide;
}

/// Windows' own matching also looks at 8.3 names, so that `*.tmx` would find `a.tmx_old`.
bool matches(std::wstring_view pattern, std::wstring_view name) {
    if (name.starts_with(L'.') && !pattern.starts_with(L'.')) return false;
    // On a mismatch, the last star takes one more unit.
    std::size_t at = 0, after_star = 0, star_end = 0;
    for (std::size_t i = 0; i < name.size();) {
        const wchar_t wanted = at < pattern.size() ? pattern[at] : L'\0';
        if (wanted == L'*') {
            after_star = ++at;
            star_end = i;
        } else if (wanted == L'?' || wanted == name[i]) {
            i += wanted == L'?' && IS_HIGH_SURROGATE(name[i]) ? 2U : 1U;
            ++at;
        } else if (after_star > 0) {
            at = after_star;
            i = ++star_end;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of(L'*', at) == std::wstring_view::npos;
}

std::vector<FilePath> paths_matching(const FilePath& pattern) {
    if (!has_wildcard(pattern)) return {pattern};
    const std::string last = pattern.filename();
    const std::wstring wanted = in_capitals(last);
    std::vector<FilePath> found;
    for (const FilePath& folder : paths_matching(pattern.parent())) {
        if (!has_wildcard(last)) {
            if (file_info(folder / last)) found.push_back(folder / last);
            continue;
        }
        const auto listed = list_folder(folder.empty() ? "." : folder);
        for (const FilePath& path : listed.value_or(std::vector<FilePath>{})) {
            if (matches(wanted, in_capitals(path.filename())))
                found.push_back(folder / path.filename());
        }
    }
    return found;
}

}  // namespace

std::vector<std::string> expand_wildcards(const std::string& argument) {
    std::vector<std::string> names;
    if (has_wildcard(argument) && !argument.starts_with('-')) {
        // A file's name must not be taken for an option.
        for (const FilePath& path : paths_matching(argument))
            names.push_back(path.text().starts_with('-') ? ("." / path).text() : path.text());
    }
    if (names.empty()) return {argument};
    std::ranges::sort(names);
    return names;
}

}  // namespace vecgon::app::windows
