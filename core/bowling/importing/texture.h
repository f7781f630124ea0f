#pragma once

#include "core/bowling/geometry/vectors.h"
#include "core/text/result.h"
#include <memory>

namespace triptych::bowling {

/// An image that a model's material lays over its faces.
class Texture {
public:
    /// What lies beyond an edge of the image.
    enum class Wrap { Repeat, Mirror, Clamp };

    /// Decodes a PNG, JPEG, TGA, BMP, GIF, PSD or PNM file. Fails for any other, and for one over the limit on images.
    static Result<Texture> decode(QByteArrayView bytes);

    /// Returns the screen colours, from 0 to 1, at a triangle's corners. (0, 0) is the image's top left, and (1, 1) its
    /// bottom right. Each is taken just inside the triangle, since a corner often lies on the border between two parts
    /// of the image.
    std::array<Vec3, 3> coloursAt(const std::array<Vec2, 3>& corners) const;

    /// Sets what lies beyond the side edges, and beyond the top and the bottom.
    void setWrap(Wrap across, Wrap down) { m_wrap = {across, down}; }

private:
    Vec3 pixelAt(const Vec2& place) const;

    std::shared_ptr<const std::uint8_t> m_pixels; ///< Red, green and blue, row by row.
    glm::ivec2 m_size{};
    std::array<Wrap, 2> m_wrap{};
};

} // namespace triptych::bowling
