#include "platform/files.hpp"

#include <cerrno>
#include <istream>

#include "platform/file_errors.hpp"

namespace vecgon::app {

Result<std::string> read_file(const FilePath& path) {
    if (file_info(path).value_or(FileInfo{}).size > max_file_bytes) return too_large(path);
    return read_file_part(path, 0, max_file_bytes);
}

Result<std::string> read_stream(std::istream& stream, const FilePath& name) {
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream) {
        stream.read(block.data(), std::ssize(block));
        const auto count = static_cast<std::size_t>(stream.gcount());
        if (bytes.size() + count > max_file_bytes) return too_large(name);
        bytes.append(block, 0, count);
    }
    if (stream.bad())
        return file_error(name, "cannot read it: " + std::generic_category().message(errno));
    return bytes;
}

Result<void> write_file(const FilePath& path, std::string_view bytes) {
    if (const std::error_code error = replace_file(path, bytes))
        return file_error(path, "cannot write it: " + error.message());
    return {};
}

bool is_folder(const FilePath& path) { return file_info(path).value_or(FileInfo{}).is_folder; }

Result<void> make_private_folder(const FilePath& folder) {
    if (is_folder(folder)) return {};
    if (const FilePath above = folder.parent(); !above.empty() && above != folder) {
        if (Result<void> made = make_private_folder(above); !made) return made;
    }
    // Another window may have made it meanwhile.
    if (const std::error_code error = create_private_folder(folder); error && !is_folder(folder))
        return file_error(folder, "cannot write it: " + error.message());
    return {};
}

}  // namespace vecgon::app
