#pragma once

#include "tests/support/scratch_folder.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace triptych::colorban::fixtures {

/// Returns the colour that fills that tile of the sheet below.
inline QColor colourOfSlot(int column, int row) {
    return {40 + 50 * column, 30 + 40 * row, 200};
}

/// Writes a skin sheet with tiles of 8 pixels, each in a colour of its own, and returns its path.
inline QString writeSheet(const test::ScratchFolder& folder, const QString& name, int rows = 6) {
    QImage sheet(32, 8 * rows, QImage::Format_RGB32);
    for (int slot = 0; slot < 4 * rows; ++slot)
        QPainter(&sheet).fillRect(slot % 4 * 8, slot / 4 * 8, 8, 8, colourOfSlot(slot % 4, slot / 4));
    QBuffer png;
    sheet.save(&png, "PNG");
    return folder.write(name, png.data());
}

} // namespace triptych::colorban::fixtures
