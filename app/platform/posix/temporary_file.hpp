#pragma once

#include <filesystem>

#include "platform/posix/descriptor.hpp"

namespace vecgon::app::posix {

/// A file that is written and then renamed over another. Where the system allows, it has no name
/// until then, so a process that is killed leaves nothing. Otherwise it has one of a few fixed
/// names, and a lock; the next one in that folder removes those whose locks have gone.
class TemporaryFile {
public:
    TemporaryFile() = default;
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    /// Removes it, unless it was renamed.
    ~TemporaryFile();

    std::error_code create(const std::filesystem::path& folder, mode_t);
    [[nodiscard]] int descriptor() const { return file_.get(); }
    std::error_code rename_to(const std::filesystem::path&);

private:
    /// Tries each name until `make` succeeds, or fails other than with `EEXIST`.
    template <class Make>
    std::error_code take_name(Make make);

    std::filesystem::path folder_, name_;
    Descriptor file_{-1};
};

}  // namespace vecgon::app::posix
