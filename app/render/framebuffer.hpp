#pragma once

#include "platform/opengl.hpp"

namespace vecgon::app {

/// Colour and stencil to draw into, off the screen.
class Framebuffer {
public:
    Framebuffer();
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    /// For drawing and reading. What it holds is lost if the size is new.
    void bind(int width, int height);

private:
    GLuint name_ = 0, color_ = 0, stencil_ = 0;
    int width_ = 0, height_ = 0;
};

}  // namespace vecgon::app
