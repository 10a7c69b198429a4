#include "render/screenshot.hpp"

#include <string>
#include <vector>

#include <stb_image_write.h>

#include "platform/files.hpp"
#include "platform/opengl.hpp"

namespace vecgon::app {

Result<void> save_png(const FilePath& path, const Rect& area, double window_height) {
    const auto pixels_of = [](double size) { return static_cast<int>(std::lround(size)); };
    const int width = pixels_of(area.size().x);
    const int height = pixels_of(area.size().y);
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    std::vector<unsigned char> pixels(4 * count);
    // OpenGL ES reads only with alpha, which a picture of the window has no use for.
    glReadPixels(pixels_of(area.min.x), pixels_of(window_height - area.max.y), width, height,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    for (std::size_t i = 0; i < 3 * count; ++i) pixels[i] = pixels[i + i / 3];

    std::string png;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data),
                                              static_cast<std::size_t>(size));
    };
    stbi_flip_vertically_on_write(1);
    if (stbi_write_png_to_func(append, &png, width, height, 3, pixels.data(), 3 * width) == 0) {
        return tl::unexpected(Error{"cannot encode the picture", 0, 0, path.text()});
    }
    return write_file(path, png);
}

}  // namespace vecgon::app
