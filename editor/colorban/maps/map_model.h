#pragma once

#include "editor/colorban/document/thumbnails.h"

#include <QAbstractListModel>

namespace triptych::colorban {

/// Returns the map's title on one line, or its key if it has none.
QString nameOfMap(const Collection& collection, int index);

/// Lists the document's maps that match a search, with the numbers of their problems.
class MapModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { Number = Qt::UserRole, Errors, Warnings, Borrows };

    MapModel(CollectionDocument& document, QObject* parent);

    /// Lists the maps again. The owner calls it after each edit, before it looks for a map's row.
    void list();
    /// Lists only the maps for which each word is the number, or occurs in the title, key or author.
    void search(const QString& words);
    /// Returns the index of the map in that row.
    int mapAt(int row) const { return m_maps[row]; }
    /// Returns the map's place in the list, which is invalid if the search hides it.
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

} // namespace triptych::colorban
