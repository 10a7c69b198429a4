#include "cli/commands.hpp"

#include <ostream>

#include "cli/arguments.hpp"

namespace vecgon::app {

Result<Document> open_and_report(const std::string& file, Streams streams) {
    Result<Document> document = open_argument(file, streams.in);
    if (document) {
        print_warnings(file, document->warnings, streams);
    } else {
        streams.err << document.error().text() << '\n';
    }
    return document;
}

void print_warnings(const std::string& file, const std::vector<std::string>& warnings,
                    Streams streams) {
    for (const std::string& warning : warnings)
        streams.err << argument_name(file) << ": warning: " << warning << '\n';
}

}  // namespace vecgon::app
