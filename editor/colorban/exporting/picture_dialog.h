#pragma once

#include "editor/colorban/export/exporters.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace triptych::colorban {

/// Asks for the size of a level's picture, beside a preview. Setting the size of a cell fits the picture to the level;
/// setting the width or the height centres the level in a picture of that size.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(MapsToExport level, int cellSize, QWidget* parent);

    /// Returns the level, with the size that was chosen.
    MapsToExport chosen() const;
    /// Returns the width of a cell in that picture, in pixels.
    int cellSize() const;

private:
    void followCellSize();
    void followPictureSize();
    void preview();

    MapsToExport m_level;
    QSize m_cells;
    QSpinBox* m_cell;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QLabel* m_preview;
};

} // namespace triptych::colorban
