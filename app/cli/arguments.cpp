#include "cli/arguments.hpp"

#include "formats/files.hpp"

namespace vecgon::app {

std::string argument_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

Result<Document> open_argument(const std::string& file, std::istream& in) {
    if (file != "-") return open_document(file);
    return read_stream(in, argument_name(file)).and_then([&](const std::string& bytes) {
        return read_document(bytes, argument_name(file));
    });
}

}  // namespace vecgon::app
