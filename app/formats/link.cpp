#include "formats/link.hpp"

#include <cmath>

#include <fmt/format.h>
#include <zlib.h>

#include "base/ascii.hpp"
#include "base/limits.hpp"
#include "base/utf8.hpp"
#include "formats/base64.hpp"
#include "formats/json.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

constexpr std::string_view link_marker = "#vecgon=";
constexpr int link_version = 1;

[[noreturn]] void refuse_link(std::string cause) { throw ReadFailure{{std::move(cause)}}; }

std::string link_header(const Link& link) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < link.scene.items.size(); ++i) {
        if (std::ranges::binary_search(link.selected, link.scene.items[i]->id)) places.push_back(i);
    }
    const Rect& view = link.view;
    return fmt::format(R"({{"name": {}, "view": [{}], "selected": [{}]}})", json_string(link.name),
                       view.empty() ? ""
                                    : fmt::format("{}, {}, {}, {}", view.min.x, view.min.y,
                                                  view.max.x, view.max.y),
                       fmt::join(places, ", "));
}

void read_link_header(const Json& header, Link& link) {
    link.name = one_line(header.at("name").as_string());
    if (const Json view = header.at("view"); view.size() == 4) {
        // A little more than a camera can show.
        const auto at = [&](std::size_t i) {
            return std::clamp(view.element(i).as_double(), -1e42, 1e42);
        };
        link.view = rect_of({at(0), at(1)}, {at(2), at(3)});
    }
    for (const Json& each : header.at("selected").elements()) {
        const double place = each.as_double();
        if (!(place >= 0 && place < static_cast<double>(link.scene.items.size())))
            each.fail("it selects an item that it does not have");
        link.selected.push_back(link.scene.items[static_cast<std::size_t>(place)]->id);
    }
    std::ranges::sort(link.selected);
    link.selected.erase(std::unique(link.selected.begin(), link.selected.end()),
                        link.selected.end());
}

/// What follows the version. Mail breaks a long link into lines, and prose puts signs after it.
std::string_view link_digits(std::string_view text) {
    std::size_t at = text.find(link_marker) + link_marker.size();
    const std::string_view version = text.substr(at, skip_while(text, at, is_digit) - at);
    at += version.size();
    if (char_at(text, at) != '.' || version.empty() || version.starts_with('0'))
        refuse_link("this link is cut off or damaged at its start");
    if (version != std::to_string(link_version))
        refuse_link(
            fmt::format("this link is in format version {}, from a newer vecgon; this one "
                        "reads up to version {}",
                        version.substr(0, 9), link_version));
    const auto belongs = [](char c) {
        return is_letter(c) || is_digit(c) || is_among(c, base64_url) || is_space(c);
    };
    ++at;
    return trimmed(text.substr(at, skip_while(text, at, belongs) - at));
}

std::string unpacked_link(std::string_view digits) {
    const auto characters =
        digits.size() - static_cast<std::size_t>(std::ranges::count_if(digits, is_space));
    if (characters > max_link_characters)
        refuse_link(past_limit(max_link_characters, "characters in this link"));
    const Bytes packed = from_base64(digits, base64_url).value_or(Bytes{});
    std::string text(max_link_scene_bytes, '\0');
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(text.size());
    const int status = inflateInit(&stream) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return text.erase(stream.total_out);
    if (stream.avail_out == 0)
        refuse_link(past_limit(max_link_scene_bytes >> 20U, "MiB in this link's scene"));
    refuse_link(status == Z_BUF_ERROR
                    ? "the end of this link is missing; it may have been cut off in a message"
                    : "this link is damaged; some of its characters are changed or missing");
}

}  // namespace

Result<std::string> write_link(const Link& link, std::string_view page) {
    const auto too_large = [](const std::string& cause) { return tl::unexpected(Error{cause}); };
    const std::string unpacked_limit = fmt::format(
        "its file is larger than the {} MiB that a link holds", max_link_scene_bytes >> 20U);
    std::string text = link_header(link) + '\n';
    SceneWriter writer(link.scene);
    for (bool done = false; !done;) {
        const Result<bool> step = writer.step();
        if (!step) return tl::unexpected(step.error());
        if (text.size() + writer.text().size() >= max_link_scene_bytes)
            return too_large(unpacked_limit);
        done = *step;
    }
    text += writer.text();

    uLongf size = compressBound(static_cast<uLong>(text.size()));
    Bytes packed(size);
    if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(text.data()),
                 static_cast<uLong>(text.size())) != Z_OK)
        return too_large("there is not enough memory to pack it");
    std::string address = fmt::format("{}{}{}.{}", page, link_marker, link_version,
                                      to_base64(std::span(packed).first(size), base64_url));
    if (address.size() <= max_link_characters) return address;
    return too_large(fmt::format("its link would have {}, and the limit is {}",
                                 counted(address.size(), "character"),
                                 counted(max_link_characters, "character")));
}

bool is_link(std::string_view text) {
    text = trimmed(text);
    const auto in_address = [](char c) { return !is_space(c) && c != '"'; };
    return has_text(text.substr(0, skip_while(text, 0, in_address)), link_marker);
}

Result<Link> read_link(std::string_view text) {
    try {
        if (!is_link(text)) refuse_link("this is not a link from vecgon");
        const std::string inside = unpacked_link(link_digits(text));
        if (valid_utf8_length(inside) != inside.size()) refuse_link("this link holds no text");
        const std::string_view header = std::string_view(inside).substr(0, line_end(inside, 0));
        Result<Scene> scene = read_scene(std::string_view(inside).substr(header.size()));
        if (!scene) refuse_link("in this link's scene, " + scene.error().cause);
        Link link{std::move(*scene)};
        read_link_header(JsonDocument(header).root(), link);
        return link;
    } catch (const ReadFailure& failure) {
        return tl::unexpected(Error{failure.error.cause});
    }
}

}  // namespace vecgon::app
