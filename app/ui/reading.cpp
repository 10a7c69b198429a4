#include "ui/reading.hpp"

#include <chrono>

#include "formats/remote_read.hpp"
#include "ui/dialogs/progress_dialog.hpp"

namespace vecgon::app {
namespace {

/// Most of a frame, since nothing else can be done meanwhile.
constexpr std::chrono::milliseconds time_for_messages{12};
/// Longer than a worker takes to start and read a small file.
constexpr double seconds_without_a_dialog = 0.3;

/// Takes in what has arrived. Gives the outcome once there is one.
std::optional<Result<Document>> take_messages(Worker& worker, RemoteRead& read) {
    const auto end = std::chrono::steady_clock::now() + time_for_messages;
    while (std::chrono::steady_clock::now() < end) {
        const Result<std::optional<std::string>> next = worker.take_message();
        if (!next) return tl::unexpected(next.error());
        if (!*next) break;
        if (auto outcome = read.take(**next)) return outcome;
    }
    return std::nullopt;
}

}  // namespace

void read_then(Ui& ui, const std::string& what, ReadRequest request,
               std::function<void(Ui&, Document)> then) {
    const std::string title = "Reading " + what, failure = "Could not read " + what;
    if (!ui.host.start_reader) {
        return work_then<Document>(
            ui, title, failure,
            [own = std::move(request)](Progress* progress) {
                return read_requested(own, progress);
            },
            std::move(then));
    }
    const std::shared_ptr<Worker> worker = ui.host.start_reader(encode_read_request(request));
    const auto read = std::make_shared<RemoteRead>();
    const auto work = [worker, read, failure, next = std::move(then)](Ui& later) {
        std::optional<Result<Document>> outcome = take_messages(*worker, *read);
        if (!outcome) return false;
        if (*outcome)
            next(later, std::move(**outcome));
        else
            later.show(message(failure, one_line(outcome->error().text(), 1000)));
        return true;
    };
    Dialog dialog = progress_dialog(title, work, [read] { return read->progress(); });
    dialog.hidden_until = ImGui::GetTime() + seconds_without_a_dialog;
    ui.show(std::move(dialog));
}

}  // namespace vecgon::app
