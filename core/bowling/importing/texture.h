#pragma once

#include "core/bowling/geometry/vectors.h"
#include "core/bowling/importing/rgb_image.h"

namespace triptych::bowling {

/// An image that a model's material lays over its faces.
class Texture {
public:
    /// What lies beyond an edge of the image.
    enum class Wrap { Repeat, Mirror, Clamp };

    /// Fails as `decodeImage` does.
    static Result<Texture> decode(QByteArrayView bytes, qint64 mostPixels);

    qint64 pixelCount() const { return qint64{m_image.size.x} * m_image.size.y; }

    /// Returns the screen colours, from 0 to 1, at a triangle's corners. (0, 0) is the image's top left, and (1, 1) its
    /// bottom right. Each is taken just inside the triangle, since a corner often lies on the border between two parts
    /// of the image.
    std::array<Vec3, 3> coloursAt(const std::array<Vec2, 3>& corners) const;

    /// Sets what lies beyond the side edges, and beyond the top and the bottom.
    void setWrap(Wrap across, Wrap down) { m_wrap = {across, down}; }

private:
    Vec3 pixelAt(const Vec2& place) const;

    RgbImage m_image;
    std::array<Wrap, 2> m_wrap{};
};

} // namespace triptych::bowling
