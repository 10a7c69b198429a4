#include "platform/windows/overwrite.hpp"

#include <algorithm>

namespace vecgon::app::windows {
namespace {

bool seek(HANDLE file, std::size_t offset) {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(offset);
    return SetFilePointerEx(file, place, nullptr, FILE_BEGIN) != 0;
}

bool resize(HANDLE file, std::size_t size) { return seek(file, size) && SetEndOfFile(file) != 0; }

}  // namespace

std::error_code write_to_disk(HANDLE file, std::string_view bytes) {
    if (const std::error_code error = write_all(file, bytes)) return error;
    return FlushFileBuffers(file) != 0 ? std::error_code{} : last_error();
}

std::error_code overwrite(HANDLE file, std::string_view bytes) {
    LARGE_INTEGER size{};
    if (GetFileSizeEx(file, &size) == 0) return last_error();
    const auto old_size = static_cast<std::size_t>(size.QuadPart);
    const std::size_t common = std::min(old_size, bytes.size());
    if (!seek(file, common)) return last_error();
    if (const std::error_code error = write_to_disk(file, bytes.substr(common)))
        return resize(file, old_size) ? error : last_error();
    if (!resize(file, bytes.size()) || !seek(file, 0)) return last_error();
    return write_to_disk(file, bytes.substr(0, common));
}

}  // namespace vecgon::app::windows
