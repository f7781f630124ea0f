#pragma once

#include <QImage>

namespace triptych {

/// The colours of an animation. One set serves all its frames, so that what stands still never flickers.
class GifPalette {
public:
    /// A GIF has 256 indexes. This last one is kept for the pixels that a frame leaves as they were.
    static constexpr uchar kUnchanged = 255;

    /// Chooses the colours that fit these pictures best, which must be of Format_RGB32.
    explicit GifPalette(const std::vector<QImage>& samples);

    const std::vector<QRgb>& colours() const { return m_colours; }
    /// Returns the index of the nearest colour for each pixel of a picture of Format_RGB32, row by row.
    std::vector<uchar> indexesOf(const QImage& picture);

private:
    uchar nearest(QRgb colour) const;

    std::vector<QRgb> m_colours;
    /// The answers so far, by a colour's upper six bits of red, green and blue. The others are kUnchanged.
    std::vector<uchar> m_known;
};

} // namespace triptych
