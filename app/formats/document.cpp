#include "formats/document.hpp"

#include <new>

#include "base/ascii.hpp"
#include "base/utf8.hpp"
#include "formats/image_file.hpp"
#include "formats/readers/frames/recording_reader.hpp"
#include "formats/readers/readers.hpp"
#include "formats/recording_file.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"
#include "queries/tracing.hpp"

namespace vecgon::app {
namespace {

/// Text that is copied from a chat or an issue comes between lines of backticks. They become
/// spaces, so that places in messages stay right.
void blank_out_fences(std::string& text) {
    const std::string_view inner = trimmed(text);
    if (!inner.starts_with("```") || !inner.ends_with("\n```")) return;
    const auto first = static_cast<std::size_t>(inner.data() - text.data());
    text.replace(first + inner.size() - 3, 3, 3, ' ');
    const std::size_t length = line_end(text, first) - first;
    text.replace(first, length, length, ' ');
}

Document read_source(Source source, Progress* progress, const ReadOptions& options) {
    blank_out_fences(source.text);
    if (trimmed(source.text).empty()) source.fail(0, "it is empty");
    Import import(source, progress, options);
    parsing_stage(progress).report(0, source.text.size());
    return read_any_format(import);
}

Document image_document(ImagePtr image, const FilePath& path) {
    // Box2D is tuned for bodies of about a metre.
    const bool is_small = std::max(image->size().x, image->size().y) <= pixel_art_size;
    const float pixels_per_metre = is_small ? 16 : 100;
    Document document{{}, std::string(image_format)};
    document.scene.settings.pieces.units_per_metre = pixels_per_metre;
    add_item(document.scene, one_line(path.filename(), max_name_bytes / 4),
             Backdrop{std::move(image)});
    return document;
}

Result<Document> read_bytes(std::string_view bytes, const FilePath& path, Progress* progress,
                            const ReadOptions& options) {
    if (bytes.size() > max_file_bytes)
        return tl::unexpected(Error{past_limit(max_file_bytes >> 20U, "MiB")});
    if (is_image_file(bytes)) {
        return decode_image(bytes, max_document_pixels).map([&](ImagePtr image) {
            return image_document(std::move(image), path);
        });
    }
    if (is_other_image_file(bytes))
        return tl::unexpected(Error{"of images, only PNG and JPEG are read", 1, 1});
    if ((bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) && bytes.find('\0') < 8)
        return tl::unexpected(
            Error{"Godot's binary files are not read; save it as .tscn or .tres", 1, 1});
    if (is_recording(bytes)) return read_recording(bytes, progress);
    return decode_text(bytes).map(
        [&](std::string text) { return read_source({std::move(text), path}, progress, options); });
}

/// What every way of reading ends with.
Result<Document> complete_read(const FilePath& path, Progress* progress, const ReadOptions& options,
                               const std::function<Result<Document>()>& read) {
    Result<Document> document;
    try {
        document = read();
        if (document && document->recording && options.for_window)
            find_events(*document->recording, progress);
    } catch (const ReadFailure& failure) {
        document = tl::unexpected(failure.error);
    } catch (const std::bad_alloc&) {
        document = tl::unexpected(Error{"there is not enough memory to read it"});
    }
    if (document && !options.solid.empty() && !document->scene.level)
        document = tl::unexpected(Error{"only a level's layers and properties can be made solid"});
    if (!document && document.error().file.empty()) document.error().file = path.text();
    if (document && progress != nullptr) progress->done = 1;
    return document;
}

}  // namespace

Result<Document> read_document(std::string_view bytes, const FilePath& path, Progress* progress,
                               const ReadOptions& options) {
    return complete_read(path, progress, options,
                         [&] { return read_bytes(bytes, path, progress, options); });
}

Result<Document> open_document(const FilePath& path, Progress* progress,
                               const ReadOptions& options) {
    Result<Document> document = complete_read(path, progress, options, [&]() -> Result<Document> {
        if (is_recording(read_file_part(path, 0, head_bytes).value_or("")))
            return open_recording(path, progress);
        return read_file(path).and_then(
            [&](const std::string& bytes) { return read_bytes(bytes, path, progress, options); });
    });
    if (document) document->sources.insert(document->sources.begin(), path);
    return document;
}

Result<Document> read_requested(const ReadRequest& request, Progress* progress) {
    const ReadOptions options{.loose = request.loose, .for_window = true};
    return request.bytes ? read_document(*request.bytes, request.path, progress, options)
                         : open_document(request.path, progress, options);
}

}  // namespace vecgon::app
