#pragma once

#include <initializer_list>

#include "formats/json.hpp"
#include "formats/readers/import.hpp"
#include "formats/scene_file.hpp"
#include "formats/typed_json.hpp"

// What a format to read provides. formats.cpp has the table of them.
namespace vecgon::app {

/// Room for a licence or a title above the lines that tell the format.
inline constexpr std::size_t head_bytes = 16384;

/// The outer structure of a text, found once for all formats. It may be cut off or damaged.
struct Clues {
    explicit Clues(const Source&);

    /// Whether one of the first lines starts with one of these, after its indentation.
    [[nodiscard]] bool a_line_starts_with(std::initializer_list<std::string_view>) const;

    const Source& source;
    JsonKeys json;
    std::optional<std::string> xml_root;  ///< Its name, or "" if the XML breaks off before that.
};

/// A log or a table that numbers its frames.
struct LoggedFrames {
    std::shared_ptr<Recording> recording = std::make_shared<Recording>();
    std::size_t shapes_given = 0;  ///< In all frames, changed or not.
    std::string format{};
    std::vector<std::string> warnings{};
};

struct InputFormat {
    bool (*claims)(const Clues&) = nullptr;
    Document (*read)(Import&) = nullptr;
    std::string_view refusal{};  ///< In place of `read`: what the format is, and what to do.
    /// Tried before `read`. Empty if the text has no frames.
    std::optional<LoggedFrames> (*read_frames)(Import&) = nullptr;
};

/// Reads the text in the first format that claims it.
Document read_any_format(Import&);

/// The main text as JSON. Fails early if it plainly has too many shapes or vertices.
JsonDocument parse_shapes_json(const Import&, JsonDocument::Values = JsonDocument::Values::one);
Scene read_scene_json(const JsonDocument&, Progress*, const SceneContext& = {});
/// Values as a scene file has them.
void read_field(const Json&, const Field&);
PhysicsBody read_body(const Json&);
/// One cell of a table.
void read_wkt_cell(Import&, std::string_view cell, std::string_view name);

}  // namespace vecgon::app
