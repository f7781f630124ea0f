#include "editor/colorban/maps/map_list_view.h"

#include "editor/shell/look/theme.h"

#include <QDropEvent>
#include <QPainter>

namespace triptych::colorban {

void MapListView::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex under = indexAt(point);
    const int row =
        under.isValid() ? under.row() + (point.y() > visualRect(under).center().y() ? 1 : 0) : model()->rowCount();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    event->accept();
    emit droppedBefore(row);
}

void MapListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeColor(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace triptych::colorban
