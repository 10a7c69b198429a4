#pragma once

// Characters of Fork Awesome, the embedded icon font.
namespace vecgon::app::icon {

inline constexpr const char* select = "\uF245";
inline constexpr const char* draw = "\uF040";
inline constexpr const char* rectangle = "\uF096";
inline constexpr const char* circle = "\uF10C";
inline constexpr const char* capsule = "\uF204";
inline constexpr const char* add = "\uF067";
inline constexpr const char* undo = "\uF0E2";
inline constexpr const char* redo = "\uF01E";
inline constexpr const char* snap = "\uF076";
inline constexpr const char* fit = "\uF0B2";
inline constexpr const char* link = "\uF0C1";
inline constexpr const char* shown = "\uF06E";
inline constexpr const char* hidden = "\uF070";
inline constexpr const char* locked = "\uF023";
inline constexpr const char* unlocked = "\uF09C";
inline constexpr const char* ticked = "\uF14A";
inline constexpr const char* folded = "\uF0DA";
inline constexpr const char* unfolded = "\uF0D7";
inline constexpr const char* play = "\uF04B";
inline constexpr const char* pause = "\uF04C";
inline constexpr const char* step_back = "\uF048";
inline constexpr const char* step = "\uF051";
inline constexpr const char* restart = "\uF049";
inline constexpr const char* replay = "\uF021";
inline constexpr const char* previous_event = "\uF100";
inline constexpr const char* next_event = "\uF101";
inline constexpr const char* experiment = "\uF0C3";
inline constexpr const char* follow = "\uF09E";

inline constexpr const char* scenes = "\uF009";
inline constexpr const char* previous = "\uF053";
inline constexpr const char* next = "\uF054";

/// Only these are loaded.
inline constexpr const char* all[] = {
    select,         draw,       rectangle,  circle, capsule,   add,      undo,     redo,
    snap,           fit,        link,       shown,  hidden,    locked,   unlocked, ticked,
    folded,         unfolded,   play,       pause,  step_back, step,     restart,  replay,
    previous_event, next_event, experiment, follow, scenes,    previous, next};

}  // namespace vecgon::app::icon
