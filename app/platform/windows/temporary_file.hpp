#pragma once

#include "base/file_path.hpp"
#include "platform/windows/win32.hpp"

namespace vecgon::app::windows {

/// A file that is written and then renamed over another. It has one of a few fixed names, and stays
/// open until then; the next one in that folder removes those that nobody has open.
class TemporaryFile {
public:
    TemporaryFile() = default;
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    /// Removes it, unless it was renamed.
    ~TemporaryFile();

    /// With no `security`, it inherits the folder's.
    std::error_code create(const FilePath& folder, PSECURITY_DESCRIPTOR security, DWORD attributes);
    [[nodiscard]] HANDLE handle() const { return file_.get(); }
    /// In one step, so that the target is always either the old file or this one. Closes it.
    std::error_code rename_to(const std::wstring& target);

private:
    Handle file_;
};

}  // namespace vecgon::app::windows
