#include "core/bowling/importing/texture.h"

#include "core/text/limits.h"
#include "core/text/tr.h"
#include <stb_image.h>

namespace triptych::bowling {
namespace {

/// This is enough to get off a border that was written with few digits, and too little to leave a pixel's middle.
constexpr double kInsetPixels = 0.25;

int wrapped(double place, int size, Texture::Wrap wrap) {
    double pixel = std::isfinite(place) ? std::floor(place) : 0;
    if (wrap != Texture::Wrap::Clamp) {
        const double period = wrap == Texture::Wrap::Mirror ? 2 * size : size;
        pixel -= period * std::floor(pixel / period);
        pixel = pixel < size ? pixel : period - 1 - pixel;
    }
    return static_cast<int>(std::clamp(pixel, 0.0, size - 1.0));
}

} // namespace

Result<Texture> Texture::decode(QByteArrayView bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Texture texture;
    glm::ivec2& size = texture.m_size;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &size.x, &size.y, &channels)) {
        // A BMP that starts with its top row has a negative height.
        if (std::max(size.x, std::abs(size.y)) > limits::kImageSide)
            return failure(Tr::tr("It is over %1 pixels wide or high.").arg(limits::kImageSide));
        texture.m_pixels = {stbi_load_from_memory(data, length, &size.x, &size.y, &channels, STBI_rgb),
                            stbi_image_free};
    }
    if (!texture.m_pixels || size.x <= 0 || size.y <= 0)
        return failure(Tr::tr("It is not a whole PNG, JPEG, TGA, BMP or GIF image."));
    return texture;
}

Vec3 Texture::pixelAt(const Vec2& place) const {
    const int column = wrapped(place.x, m_size.x, m_wrap[0]);
    const int row = wrapped(place.y, m_size.y, m_wrap[1]);
    const std::uint8_t* pixel = m_pixels.get() + 3 * (static_cast<size_t>(row) * m_size.x + column);
    return Vec3(pixel[0], pixel[1], pixel[2]) / 255.0;
}

std::array<Vec3, 3> Texture::coloursAt(const std::array<Vec2, 3>& corners) const {
    const Vec2 middle = (corners[0] + corners[1] + corners[2]) / 3.0 * Vec2(m_size);
    std::array<Vec3, 3> colours{};
    for (int corner = 0; corner < 3; ++corner) {
        const Vec2 place = corners[corner] * Vec2(m_size);
        colours[corner] = pixelAt(place + glm::clamp(middle - place, -kInsetPixels, kInsetPixels));
    }
    return colours;
}

} // namespace triptych::bowling
