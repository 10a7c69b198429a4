#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// What the page's script does for the program. page/wasm.ts declares the same, and says what each
// function does.

#ifdef __wasm__
#define VECGON_FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))
#define VECGON_FOR_PAGE(name) extern "C" __attribute__((export_name(#name)))
#else
#define VECGON_FROM_PAGE(name)
#define VECGON_FOR_PAGE(name) extern "C"
#endif

namespace vecgon::app::browser {

/// Bytes for the script, which is given their address and reads these two words.
struct Lent {
    Lent(std::string_view bytes) : data(bytes.data()), size(bytes.size()) {}
    Lent(const std::string& bytes) : data(bytes.data()), size(bytes.size()) {}

    const char* data;
    std::size_t size;
};

/// Bytes from the script, which puts them here just before it calls or returns.
std::string take_inbox();

struct GlyphBox {
    float left, top, width, height, advance;
};
struct PadState {
    float x, y, fire;
};
enum class WorkerNews : std::uint8_t { none, message, died };

extern "C" {
VECGON_FROM_PAGE(download) void page_download(const Lent& name, const Lent& bytes);
VECGON_FROM_PAGE(keep) void page_keep(const Lent& path, const Lent& bytes);
VECGON_FROM_PAGE(forget) void page_forget(const Lent& path);
VECGON_FROM_PAGE(lock) void page_lock(const Lent& path);
VECGON_FROM_PAGE(unlock) void page_unlock(const Lent& path);
VECGON_FROM_PAGE(copy) void page_copy(const Lent& text);
VECGON_FROM_PAGE(askForClipboard) void page_ask_for_clipboard();
VECGON_FROM_PAGE(askForFiles) void page_ask_for_files(bool folder);
VECGON_FROM_PAGE(show)
void page_show(const Lent& title, const Lent& news, const Lent& cursor, bool typing);
VECGON_FROM_PAGE(drawGlyph) bool page_draw_glyph(char32_t, float em, GlyphBox&);
VECGON_FROM_PAGE(readGamepad) bool page_read_gamepad(PadState&);
VECGON_FROM_PAGE(startWorker) int page_start_worker(const Lent& request);
VECGON_FROM_PAGE(pollWorker) WorkerNews page_poll_worker(int worker);
VECGON_FROM_PAGE(stopWorker) void page_stop_worker(int worker);
VECGON_FROM_PAGE(post) void page_post(const Lent& message);
}

}  // namespace vecgon::app::browser
