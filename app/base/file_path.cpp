#include "base/file_path.hpp"

#include "base/native_path.hpp"

namespace vecgon::app {

bool FilePath::is_absolute() const { return to_native(*this).is_absolute(); }
std::string FilePath::filename() const { return from_native(to_native(*this).filename()).text(); }
std::string FilePath::stem() const { return from_native(to_native(*this).stem()).text(); }
std::string FilePath::extension() const { return from_native(to_native(*this).extension()).text(); }
FilePath FilePath::parent() const { return from_native(to_native(*this).parent_path()); }
FilePath FilePath::without_root() const { return from_native(to_native(*this).relative_path()); }

FilePath FilePath::with_extension(const std::string& extension) const {
    return from_native(to_native(*this).replace_extension(to_native(extension)));
}

FilePath operator/(const FilePath& folder, const FilePath& name) {
    return from_native(to_native(folder) / to_native(name));
}

}  // namespace vecgon::app
