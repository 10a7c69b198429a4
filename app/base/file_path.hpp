#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <utility>

namespace vecgon::app {

/// A file's name as UTF-8, on every system. It only spells names: platform/files.hpp has all that
/// looks at a disk.
class FilePath {
public:
    FilePath() = default;
    FilePath(std::string utf8) : text_(std::move(utf8)) {}
    FilePath(std::string_view utf8) : text_(utf8) {}
    FilePath(const char* utf8) : text_(utf8) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    [[nodiscard]] bool is_absolute() const;

    /// Of "maps/one.tmx", these are "one.tmx", "one", ".tmx" and "maps". A root is its own parent.
    [[nodiscard]] std::string filename() const;
    [[nodiscard]] std::string stem() const;
    [[nodiscard]] std::string extension() const;
    [[nodiscard]] FilePath parent() const;
    [[nodiscard]] FilePath without_root() const;
    [[nodiscard]] FilePath with_extension(const std::string&) const;

    /// An absolute `name` replaces the folder.
    friend FilePath operator/(const FilePath& folder, const FilePath& name);
    friend auto operator<=>(const FilePath&, const FilePath&) = default;

private:
    std::string text_;
};

}  // namespace vecgon::app
