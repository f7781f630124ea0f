#pragma once

#include "core/work/job.h"
#include "editor/colorban/solving/solution_table.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace triptych::colorban {

class CurveView;

/// Solves and rates all maps of a collection, one after the other, and shows what it finds as a table and a curve.
class SolveAllPanel : public QWidget {
    Q_OBJECT

public:
    explicit SolveAllPanel(CollectionDocument& document);

    void start();

private:
    QWidget* makeTableView();
    void setRunning(bool running);
    void showCurve();
    void orderMaps();
    void storeAll();

    CollectionDocument& m_document;
    SolutionTable* m_table;
    QPushButton* m_start;
    QPushButton* m_store;
    QPushButton* m_order;
    CurveView* m_curve;
    QProgressBar* m_progress;
    QLabel* m_summary;
    bool m_running = false;
    Job m_job{Priority::Batch, m_document.jobs()};
    Job m_ordering{Priority::Awaited, m_document.jobs()};
    /// Thousands of small maps are solved faster than the curve of them all can be drawn.
    QTimer m_curveDelay;
};

} // namespace triptych::colorban
