#pragma once

#include "editor/render/gif_palette.h"

#include <QRect>

struct GifFileType;

namespace triptych {

/// Writes a looping GIF into memory. Of each frame it stores only the pixels that differ from the one before.
class GifWriter {
public:
    GifWriter(QSize size, GifPalette palette);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// Adds a picture of the writer's size and of Format_RGB32, which shows for that many hundredths of a second.
    void add(const QImage& picture, int hundredths);
    /// Ends the file and returns its bytes. Nothing may be added afterwards.
    QByteArray finish();

private:
    /// A frame that waits to be written, since it lasts longer if the next ones are the same.
    struct Patch {
        QRect area;
        std::vector<uchar> indexes;
        int hundredths = 0;
    };

    QRect changedArea(const std::vector<uchar>& indexes) const;
    void writePatch();

    QSize m_size;
    GifPalette m_palette;
    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
    std::vector<uchar> m_shown;
    Patch m_patch;
};

} // namespace triptych
