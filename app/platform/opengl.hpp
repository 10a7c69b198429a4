#pragma once

// OpenGL 3.3, or OpenGL ES 3.0 in a browser. The program uses only what both have.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

namespace vecgon::app {

#ifdef __EMSCRIPTEN__
inline constexpr const char* glsl_version = "#version 300 es";
#else
inline constexpr const char* glsl_version = "#version 330 core";
#endif

}  // namespace vecgon::app
