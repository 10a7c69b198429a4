#include "render/framebuffer.hpp"

namespace vecgon::app {

Framebuffer::Framebuffer() {
    glGenFramebuffers(1, &name_);
    glGenRenderbuffers(1, &color_);
    glGenRenderbuffers(1, &stencil_);
}

Framebuffer::~Framebuffer() {
    glDeleteRenderbuffers(1, &stencil_);
    glDeleteRenderbuffers(1, &color_);
    glDeleteFramebuffers(1, &name_);
}

void Framebuffer::bind(int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, name_);
    if (width == width_ && height == height_) return;
    width_ = width;
    height_ = height;
    glBindRenderbuffer(GL_RENDERBUFFER, color_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color_);
    glBindRenderbuffer(GL_RENDERBUFFER, stencil_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              stencil_);
}

}  // namespace vecgon::app
