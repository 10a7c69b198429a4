// Files live in Emscripten's memory, and the page keeps a copy of those that must outlast it.
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "platform/browser/browser.hpp"
#include "platform/browser/page.hpp"
#include "platform/system.hpp"

namespace vecgon::app {

std::error_code replace_file(const FilePath& path, std::string_view bytes) {
    if (!path.text().starts_with(browser::kept_folder)) {
        browser::page_download(path.filename(), bytes);
        return {};
    }
    if (!(std::ofstream(path.text(), std::ios::binary) << bytes << std::flush))
        return {errno, std::generic_category()};
    browser::page_keep(path.text(), bytes);
    return {};
}

void remove_file(const FilePath& path) {
    std::error_code ignored;
    std::filesystem::remove(path.text(), ignored);
    browser::page_forget(path.text());
}

std::error_code create_private_folder(const FilePath& folder) {
    std::error_code error;
    std::filesystem::create_directory(folder.text(), error);
    return error;
}

// It cannot fail: the page shows the program only work that it has locked already, and new work has
// a random name.
Result<FileLock> lock_file(const FilePath& path) {
    browser::page_lock(path.text());
    return FileLock(new FilePath(path), [](const FilePath* locked) {
        browser::page_unlock(locked->text());
        delete locked;
    });
}

}  // namespace vecgon::app
