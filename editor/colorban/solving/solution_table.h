#pragma once

#include "core/colorban/difficulty/curve.h"
#include "core/colorban/results/solve_result.h"
#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

#include <QAbstractTableModel>

namespace triptych::colorban {

/// What Solve All has found for each map. A result belongs to a board and its rules, and is kept in the user's store.
/// So it follows its level to another place or file, outlives the program, and goes when the level changes.
class SolutionTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The columns, from the most needed to the least.
    enum Column { Number, Title, Outcome, MoveCount, PushCount, BoxLines, BoxChanges, Seconds, Positions, ColumnCount };
    /// The values to sort by. Those of the outcome are numbers, where the text has a word too.
    static constexpr int kSortRole = Qt::UserRole;

    SolutionTable(CollectionDocument& document, QObject* parent);

    /// Says whether anyone looks at the table. While no one does, the store is not asked.
    void setWanted(bool wanted);
    /// Shows a result that has just been stored for that level, which had that index when the search began.
    void record(int map, const Level& solved, const SolveResult& result);
    /// Returns the map's result, or null if it has none.
    const SolveResult* resultOf(int map) const;
    DifficultyCurve curve() const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_seen.size(); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry {
        /// This keeps the key's address from being used again.
        std::shared_ptr<const Map> map;
        std::optional<SolveResult> result;
        /// The store has to be asked again.
        bool isStale = false;
    };

    void followDocument(bool rulesMayDiffer);
    void recall();
    void touchAll();
    QVariant valueOf(int map, int column) const;

    CollectionDocument& m_document;
    bool m_isWanted = false;
    Collection m_seen;
    QHash<const Map*, Entry> m_entries;
    Job m_recalling{Priority::Display, m_document.jobs()};
};

} // namespace triptych::colorban
