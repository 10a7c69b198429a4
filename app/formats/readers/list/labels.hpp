#pragma once

#include <optional>
#include <string>
#include <string_view>

// What the words before a value say about it.
namespace vecgon::app::list {

/// The last run of letters, digits and underscores: `x` in `v[2].x =`.
std::string_view last_word(std::string_view);
/// The name that stands directly before a bracket: `Set` in `v[2].Set`. Empty after a space.
std::string_view callee_in(std::string_view lead);
/// Whether it only turns a number into another type, as `np.float32` and `(float)` do.
bool is_number_cast(std::string_view lead);
/// 'x', 'y' or 'z' if the key names that coordinate; otherwise zero.
char axis_named_by(std::string_view key);
/// `hull` in `const Vec2 hull[4] =`, and `wall 2` in `[12:03:44] wall 2:`.
std::string shape_name_in(std::string_view label);
/// Whether a name says no more than "these are vertices".
bool is_generic_name(std::string_view);

/// The label of one vertex in a log or a run of statements.
struct VertexLabel {
    std::string family;  ///< Its words without numbers: the same for each vertex of a shape.
    std::string name;
    std::optional<long> index;  ///< Its last whole number that is not part of a time.
};

VertexLabel read_vertex_label(std::string_view);

// These three are for the label of a lone point in one frame of a log.

/// Whether it is a velocity, a normal or the like.
bool names_a_direction(std::string_view label);
/// Whether it says that it is a position, or whose it is, and so is no vertex.
bool names_a_position(std::string_view label);
/// `ball` in `t=0.5 ball pos=`, and `id 7` in `id=7 hp=3 x=`: what stays the same in each frame.
std::string position_name_in(std::string_view label);

/// Whether a key such as `m_count` says how many of an array's vertices are in use.
bool is_vertex_count(std::string_view key);
/// Whether a flat list of this name holds something other than positions.
bool names_other_data(std::string_view name);

}  // namespace vecgon::app::list
