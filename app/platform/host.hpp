#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/file_path.hpp"
#include "platform/glyph.hpp"
#include "platform/jobs.hpp"

namespace vecgon::app {

/// How the system answers a request: on the main thread, either during the call or between later
/// frames. If the person declines, it never does.
template <class Answer>
using Reply = std::function<void(Answer)>;

struct Clipboard {
    std::function<void(Reply<std::string>)> read;
    std::function<void(const std::string&)> write;
};

struct FileRequest {
    std::string title;
    FilePath start;           ///< A folder and, for saving, the name to suggest.
    std::string extension{};  ///< For saving: added to a name that has none. Empty for opening.
};

/// Where this system keeps things. A folder that it does not have is empty.
struct SystemPaths {
    FilePath home{}, settings{}, unsaved_work{};
    FilePath font{};                ///< Chosen by the person, in place of the embedded one.
    std::vector<FilePath> drives{};  ///< Empty where all folders have one root.
};

/// What the sandbox asks of the system that it runs on. None of it may block.
struct Host {
    Clipboard clipboard{};
    SystemPaths paths{};
    std::shared_ptr<JobRunner> jobs = sliced_jobs();
    GlyphSource system_glyph{};
    /// The system's file picker, which asks before it gives a file to replace. Without one, the
    /// sandbox shows its own.
    std::function<void(const FileRequest&, Reply<FilePath>)> pick_file{};
};

}  // namespace vecgon::app
