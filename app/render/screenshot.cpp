#include "render/screenshot.hpp"

#include <string>
#include <vector>

#include <glad/gl.h>
#include <stb_image_write.h>

#include "platform/files.hpp"

namespace vecgon::app {

Result<void> save_png(const FilePath& path, const Rect& area, double window_height,
                      double pixel_ratio) {
    const auto pixels_of = [&](double size) {
        return static_cast<int>(std::lround(size * pixel_ratio));
    };
    const int width = pixels_of(area.size().x);
    const int height = pixels_of(area.size().y);
    std::vector<unsigned char> pixels(3 * static_cast<std::size_t>(width) *
                                      static_cast<std::size_t>(height));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(pixels_of(area.min.x), pixels_of(window_height - area.max.y), width, height,
                 GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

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
