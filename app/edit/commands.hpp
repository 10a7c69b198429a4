#pragma once

#include "base/outline.hpp"
#include "edit/editor.hpp"

// Edits that a key, a menu or a button makes. Each is one undo step.
namespace vecgon::app {

/// Sized for the view and put in its middle. What it needs, such as a target, comes with it.
void add_new_item(Editor&, Content);
void add_drawn_polygon(Editor&, const Ring& world);
/// Appends another scene's items as they are, and selects them. An empty scene takes the other's
/// way up too. False if they would not fit.
bool add_items_of(Editor&, const Scene&, std::string label);

/// Replaces an item with one of its `conversions_of`, under the same name.
void convert_item(Editor&, ItemId, const Conversion<Content>&);
/// Makes the selected shapes solid only from the top of the view, or else solid all round again.
void toggle_one_way(Editor&);
/// Moves an item's start to where its body is just now.
void start_from_here(Editor&, const LiveBody&);

/// Those whose names hold the filter, unless they are locked.
void select_all(Editor&, std::string_view filter = {});
/// The selected vertices if there are any, and otherwise the selected items.
void delete_selection(Editor&);
void duplicate_selection(Editor&);
void toggle_hidden(Editor&, std::span<const ItemId>);
void toggle_locked(Editor&, std::span<const ItemId>);

enum class Nudge : std::uint8_t { fine, coarse, float_step };
/// `direction` is on the screen, and each part of it is -1, 0 or 1.
void nudge(Editor&, Point direction, Nudge);

/// Several items flip as a whole.
void flip(Editor&, bool horizontally);
/// These act on every selected shape.
void reset_transform(Editor&);
/// Drops repeated and collinear vertices, and says how many.
std::size_t clean_up(Editor&);
/// Halves the edge after the selected vertex, or else the longest edge.
void add_vertex(Editor&);

}  // namespace vecgon::app
