#pragma once

#include <vector>

#include <glad/gl.h>

#include "canvas/drawing.hpp"

namespace vecgon::app {

/// Draws a `Drawing` with OpenGL 3.3. It keeps the base layer in a texture, so it must be given
/// every drawing that the painter makes. Throws `std::runtime_error` if the driver refuses a
/// shader.
class CanvasRenderer {
public:
    CanvasRenderer();
    CanvasRenderer(const CanvasRenderer&) = delete;
    CanvasRenderer& operator=(const CanvasRenderer&) = delete;
    ~CanvasRenderer();

    /// Into the window, whose height is `window_height`. `ratio` is its framebuffer's pixels to
    /// each of ours.
    void render(const Drawing&, Point corner, double window_height, double ratio);

private:
    struct FillVertex {
        Vec2 at;
        Color color;
    };

    void resize_cache(int width, int height);
    void draw_layer(const Layer&, Point size, double ratio);
    void draw_fills(const Layer&, Point size);

    GLuint fill_program_ = 0, stroke_program_ = 0;
    GLuint fill_array_ = 0, stroke_array_ = 0, buffer_ = 0;
    GLuint cache_ = 0, cache_color_ = 0, cache_stencil_ = 0;
    int cache_width_ = 0, cache_height_ = 0;
    std::vector<FillVertex> vertices_;
};

}  // namespace vecgon::app
