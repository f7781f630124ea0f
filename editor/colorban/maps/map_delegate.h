#pragma once

#include "editor/colorban/document/thumbnails.h"

#include <QStyledItemDelegate>

namespace triptych::colorban {

/// Paints a map's row: its picture, its name and its badges.
class MapDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    MapDelegate(Thumbnails& thumbnails, QObject* parent) : QStyledItemDelegate(parent), m_thumbnails(thumbnails) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Thumbnails& m_thumbnails;
};

} // namespace triptych::colorban
