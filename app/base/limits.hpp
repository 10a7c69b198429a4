#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/numbers.hpp"

// What one document may hold, with all the files that it includes. docs/formats.md lists them.
namespace vecgon::app {

inline constexpr std::size_t max_file_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t max_document_vertices = 2'000'000;
inline constexpr std::size_t max_document_items = 250'000;
inline constexpr std::size_t max_layers = 4096;
inline constexpr std::size_t max_sprites = 2'000'000;
inline constexpr std::size_t max_offers = 200;
inline constexpr std::size_t max_nesting = 200;
inline constexpr std::size_t max_json_values = 12'000'000;
inline constexpr std::size_t max_xml_parts = 5'000'000;
inline constexpr std::size_t max_tile_cells = std::size_t{1} << 25U;
inline constexpr std::size_t max_included_files = 5'000;
inline constexpr std::size_t max_include_depth = 50;
inline constexpr std::size_t max_godot_nodes = 1'000'000;
inline constexpr std::size_t max_recording_bytes = std::size_t{1} << 30U;
inline constexpr std::size_t max_recording_line_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_recording_entries = 12'000'000;
inline constexpr std::size_t max_recording_vertices = 40'000'000;
inline constexpr double max_frame_number = 1e15;
inline constexpr std::size_t max_name_bytes = 400;
inline constexpr std::size_t max_image_side = 4096;
inline constexpr std::size_t max_image_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t max_document_pixels = 2 * max_image_side * max_image_side;

/// Such as "there are more than 250,000 shapes, which is the limit".
inline std::string past_limit(std::size_t limit, std::string_view things) {
    return "there are more than " + counted(limit, things, things) + ", which is the limit";
}

}  // namespace vecgon::app
