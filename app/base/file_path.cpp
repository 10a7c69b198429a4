#include "base/file_path.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/native_path.hpp"

namespace vecgon::app {
namespace {

/// The first is the usual one.
constexpr std::string_view separators = has_windows_names ? "\\/" : "/";

bool has_separator_at(std::string_view path, std::size_t at) {
    return at < path.size() && separators.find(path[at]) != std::string_view::npos;
}

std::size_t end_of_name(std::string_view path, std::size_t from) {
    return std::min(path.find_first_of(separators, from), path.size());
}

/// The length of `C:`, `\\server\share`, `\\?\C:` or `\\?\UNC\server\share` at the front.
std::size_t volume_length(std::string_view path) {
    if (!has_windows_names || path.size() < 2) return 0;
    if (is_letter(path[0]) && path[1] == ':') return 2;
    if (!has_separator_at(path, 0) || !has_separator_at(path, 1) || has_separator_at(path, 2))
        return 0;
    std::size_t end = 1;
    for (int names = path.starts_with(R"(\\?\UNC\)") ? 4 : 2; names > 0; --names)
        end = end_of_name(path, end + 1);
    return end;
}

/// The volume, and the separators that follow it.
std::size_t root_length(std::string_view path) {
    return std::min(path.find_first_not_of(separators, volume_length(path)), path.size());
}

std::size_t filename_start(std::string_view path) {
    return std::max(root_length(path), path.find_last_of(separators) + 1);
}

std::size_t extension_start(std::string_view path) {
    const std::size_t name = filename_start(path), dot = path.rfind('.');
    const bool has_one = dot != std::string_view::npos && dot > name && path.substr(name) != "..";
    return has_one ? dot : path.size();
}

}  // namespace

bool FilePath::is_absolute() const {
    const std::size_t volume = volume_length(text_);
    if (has_windows_names && volume == 0) return false;
    return has_separator_at(text_, 0) || has_separator_at(text_, volume);
}

std::string FilePath::filename() const { return text_.substr(filename_start(text_)); }
std::string FilePath::extension() const { return text_.substr(extension_start(text_)); }
FilePath FilePath::without_root() const { return text_.substr(root_length(text_)); }

std::string FilePath::stem() const {
    return text_.substr(0, extension_start(text_)).substr(filename_start(text_));
}

FilePath FilePath::parent() const {
    const std::size_t root = root_length(text_);
    std::size_t end = filename_start(text_);
    while (end > root && has_separator_at(text_, end - 1)) --end;
    return text_.substr(0, end);
}

FilePath FilePath::with_extension(const std::string& extension) const {
    const bool needs_dot = !extension.empty() && !extension.starts_with('.');
    return text_.substr(0, extension_start(text_)) + (needs_dot ? "." : "") + extension;
}

FilePath operator/(const FilePath& folder, const FilePath& name) {
    const std::string& above = folder.text_;
    if (above.empty() || volume_length(name.text_) > 0) return name;
    const std::size_t volume = volume_length(above);
    if (has_separator_at(name.text_, 0)) return above.substr(0, volume) + name.text_;
    const bool is_bare_drive = volume == 2 && above.size() == 2;
    if (is_bare_drive || has_separator_at(above, above.size() - 1)) return above + name.text_;
    // A name that is spelled with one sort of separator stays so.
    const std::size_t last = above.find_last_of(separators);
    return above + (last == std::string::npos ? separators[0] : above[last]) + name.text_;
}

}  // namespace vecgon::app
