#include "editor/shell/window/card_grid.h"

#include <QKeyEvent>

namespace triptych {

CardGrid::CardGrid() {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(kCardPicture);
    setGridSize(kCard);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    const int perRow = std::max(1, (width() - 20) / kCard.width());
    setFixedHeight((count() + perRow - 1) / perRow * kCard.height() + 4);
}

void CardGrid::keyPressEvent(QKeyEvent* event) {
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit itemClicked(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace triptych
