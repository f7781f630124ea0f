#pragma once

#include "editor/colorban/document/collection_document.h"

#include <QAbstractTableModel>

namespace triptych::colorban {

/// "Push", "Pull" and so on.
QString interactionLabel(Interaction interaction);

/// A game's matrix: a row for each piece that moves, and a column for each that it may meet.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    MatrixModel(const CollectionDocument& document, QObject* parent)
        : QAbstractTableModel(parent), m_document(document) {}

    /// Follows the document. Unless `all` is set, it has only the breeds on the map.
    void refresh(bool all);
    Breed moverOf(const QModelIndex& index) const { return m_movers[index.row()]; }
    Breed metIn(const QModelIndex& index) const { return m_met[index.column()]; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_movers.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_met.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const CollectionDocument& m_document;
    std::vector<Breed> m_movers;
    std::vector<Breed> m_met;
};

} // namespace triptych::colorban
