#pragma once

#include "core/colorban/difficulty/curve.h"
#include "core/colorban/difficulty/rating.h"
#include "editor/colorban/document/collection_document.h"

#include <QAbstractTableModel>

namespace triptych::colorban {

/// What "Solve All" has found for each map. A result belongs to a board in a game, so it follows its map to another
/// place, and goes when the board or the game changes.
class SolutionTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Title, Outcome, Difficulty, MoveCount, PushCount, Positions, Seconds, ColumnCount };
    /// The values to sort by. Those of the difficulty are numbers, where the text has a word too.
    static constexpr int kSortRole = Qt::UserRole;

    struct Finding {
        /// This is the map's index in the collection as it was at the last reset.
        int map = 0;
        std::size_t fingerprint = 0;
        Solution solution;
        Rating rating;
        /// This says what makes the map hard, or why it cannot be won.
        QString sentence;
    };

    /// Returns a hash of the level's board and of which game it is in.
    static std::size_t fingerprintOf(const Level& level);

    SolutionTable(CollectionDocument& document, QObject* parent);

    void reset();
    void record(Finding finding);
    std::vector<std::pair<int, Solution>> solutions() const;
    DifficultyCurve curve() const;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The maps are no longer those that a search under way was given.
    void outdated();

private:
    struct Row {
        /// This is empty until the map has been solved or edited.
        std::optional<std::size_t> fingerprint;
        std::shared_ptr<const Finding> finding;
    };

    void followEdit();
    QVariant valueOf(int map, int column) const;

    CollectionDocument& m_document;
    Collection m_seen;
    std::vector<Row> m_rows;
    QHash<std::size_t, std::shared_ptr<const Finding>> m_findings;
};

} // namespace triptych::colorban
