#pragma once

#include "editor/colorban/document/thumbnails.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace triptych::colorban {

/// A map's title, else its key.
QString nameOfMap(const Collection& collection, int index);

/// The maps that match a search.
class MapModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { Number = Qt::UserRole, Errors, Warnings, Borrows };

    MapModel(CollectionDocument& document, QObject* parent);

    /// Each word must be the map's number, or occur in its title, key or author.
    /// Lists the maps again. The owner calls it after each edit, before it looks for a map's row.
    void list();
    void search(const QString& words);
    int mapAt(int row) const { return m_maps[row]; }
    /// Invalid if the search hides it.
    QModelIndex indexOfMap(int map) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    void countProblems();
    void touchAll();

    CollectionDocument& m_document;
    QStringList m_words;
    std::vector<int> m_maps;
    QHash<int, std::array<int, 2>> m_problems; ///< by map, then by severity
};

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
