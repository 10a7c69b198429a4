#include <utility>

#include "platform/browser/browser.hpp"
#include "platform/browser/page.hpp"

namespace vecgon::app::browser {
namespace {

std::string& inbox() {
    static std::string bytes;
    return bytes;
}

class WebWorker final : public Worker {
public:
    explicit WebWorker(const std::string& request) : number_(page_start_worker(request)) {}
    ~WebWorker() override { page_stop_worker(number_); }

    Result<std::optional<std::string>> take_message() override {
        const WorkerNews news = page_poll_worker(number_);
        if (news == WorkerNews::died) return tl::unexpected(Error{take_inbox()});
        return news == WorkerNews::message ? std::optional(take_inbox()) : std::nullopt;
    }

private:
    int number_;
};

std::optional<Glyph> draw_glyph(char32_t character, float em) {
    GlyphBox box{};
    if (!page_draw_glyph(character, em, box)) return std::nullopt;
    const std::string coverage = take_inbox();
    return Glyph{static_cast<int>(box.left),
                 static_cast<int>(box.top),
                 static_cast<int>(box.width),
                 static_cast<int>(box.height),
                 box.advance,
                 {coverage.begin(), coverage.end()}};
}

}  // namespace

VECGON_FOR_PAGE(inbox) char* vecgon_inbox(std::size_t size) {
    inbox().assign(size, '\0');
    return inbox().data();
}

std::string take_inbox() { return std::exchange(inbox(), {}); }

Host make_host(std::string page_address, Reply<std::string>& awaiting_clipboard) {
    Host host;
    host.clipboard.read = [&awaiting_clipboard](Reply<std::string> reply) {
        awaiting_clipboard = std::move(reply);
        page_ask_for_clipboard();
    };
    host.clipboard.write = [](const std::string& text) { page_copy(text); };
    host.paths.settings = FilePath(kept_folder) / "settings";
    host.paths.unsaved_work = FilePath(kept_folder) / "work";
    host.system_glyph = draw_glyph;
    host.start_reader = [](const std::string& request) {
        return std::make_unique<WebWorker>(request);
    };
    host.ask_for_files = page_ask_for_files;
    host.files_are_copies = host.is_guest = true;
    host.page_address = std::move(page_address);
    // With the largest scene, that leaves the page well under a gigabyte.
    host.undo_bytes = std::size_t{128} << 20U;
    return host;
}

}  // namespace vecgon::app::browser
