#pragma once

#include <algorithm>
#include <map>

#include "formats/readers/import.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

/// What has been made of each included file, so that it is read once however often it is used.
template <class Content>
class Includes {
public:
    explicit Includes(Import& import) : import_(import) {}

    /// Null if there is no such file. `read` makes a `Content` of a `Source`. Fails at `offset` of
    /// `from` if the file is still being read, which means that files include each other.
    template <class Read>
    const Content* get(const FilePath& given, const Source& from, std::size_t offset, Read read) {
        auto [spelling, is_new] = spellings_.try_emplace(given.text(), nullptr);
        if (is_new) {
            const FilePath path = import_.find(given);
            if (path.empty()) return nullptr;
            const auto [file, is_unread] = files_.try_emplace(real_path(path).text());
            spelling->second = &file->second;
            if (is_unread && !is_one_of(path, {&import_.source.path, 1})) {
                if (++depth_ > max_include_depth)
                    from.fail(offset, past_limit(max_include_depth, "levels of included files"));
                file->second = read(import_.include(path, from, offset));
                --depth_;
            }
        }
        if (spelling->second == nullptr) return nullptr;
        if (!*spelling->second)
            from.fail(offset,
                      "files include each other in a loop, through " + in_quotes(given.filename()));
        return &**spelling->second;
    }

private:
    Import& import_;
    std::map<std::string, std::optional<Content>> files_;
    std::map<std::string, std::optional<Content>*> spellings_;
    std::size_t depth_ = 0;
};

}  // namespace vecgon::app
