#pragma once

#include "core/colorban/solver/solver.h"
#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

#include <QAbstractTableModel>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace triptych::colorban {

/// What "Solve All" has found for each map. A map's result goes when its board or its game changes.
class SolutionTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Title, Outcome, MoveCount, PushCount, Positions, Seconds, ColumnCount };

    SolutionTable(CollectionDocument& document, QObject* parent);

    void reset();
    /// For map `index` of the collection as it was at the last reset.
    void record(int index, Solution solution);
    std::vector<std::pair<int, Solution>> solutions() const;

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
        std::optional<Solution> solution;
        bool changed = false;
    };

    void followEdit();
    QVariant valueOf(int map, int column) const;

    CollectionDocument& m_document;
    Collection m_seen;
    std::vector<Row> m_rows;
};

/// Solves all maps of a collection, one after the other, and lists what it finds.
class SolveAllPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolveAllPanel(CollectionDocument& document);

    void start();

private:
    void setRunning(bool running);
    void storeAll();

    CollectionDocument& m_document;
    SolutionTable* m_table;
    QPushButton* m_start;
    QPushButton* m_store;
    QProgressBar* m_progress;
    QLabel* m_summary;
    bool m_running = false;
    Job m_job{Priority::Batch, m_document.jobs()};
};

} // namespace triptych::colorban
