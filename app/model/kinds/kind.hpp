#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/field.hpp"
#include "base/point.hpp"

// Each kind of item is a plain struct with a `kind` and these overloads:
//
//   Fields fields(K&);                     its settings
//   Handles handles(const K&);             what can be dragged; the first moves the whole item
//   void drag(K&, size_t handle, Vec2 to); optional: for the handles after the first
//   Rect extent(const K&);                 what Fit shows
//   void start_at_size(K&, float unit);    optional: for a new item, to suit the view
namespace vecgon::app {

struct Kind {
    std::string_view key;  ///< In the scene file.
    std::string_view label;
    std::string_view help;
};

struct Handle {
    Vec2 at;
    std::string_view hint;
};

using Handles = std::vector<Handle>;

}  // namespace vecgon::app
