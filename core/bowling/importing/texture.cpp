#include "core/bowling/importing/texture.h"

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

Result<Texture> Texture::decode(QByteArrayView bytes, qint64 mostPixels) {
    return decodeImage(bytes, mostPixels).map([](RgbImage image) {
        Texture texture;
        texture.m_image = std::move(image);
        return texture;
    });
}

Vec3 Texture::pixelAt(const Vec2& place) const {
    const int column = wrapped(place.x, m_image.size.x, m_wrap[0]);
    const int row = wrapped(place.y, m_image.size.y, m_wrap[1]);
    const std::uint8_t* pixel = m_image.pixels.get() + 3 * (static_cast<size_t>(row) * m_image.size.x + column);
    return Vec3(pixel[0], pixel[1], pixel[2]) / 255.0;
}

std::array<Vec3, 3> Texture::coloursAt(const std::array<Vec2, 3>& corners) const {
    const Vec2 middle = (corners[0] + corners[1] + corners[2]) / 3.0 * Vec2(m_image.size);
    std::array<Vec3, 3> colours{};
    for (int corner = 0; corner < 3; ++corner) {
        const Vec2 place = corners[corner] * Vec2(m_image.size);
        colours[corner] = pixelAt(place + glm::clamp(middle - place, -kInsetPixels, kInsetPixels));
    }
    return colours;
}

} // namespace triptych::bowling
