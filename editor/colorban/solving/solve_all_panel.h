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
    /// What follows once all maps are rated.
    enum class Then { Stop, Order };

    explicit SolveAllPanel(CollectionDocument& document);

    /// Solves the maps that have no verdict yet, or a stored solution that is shorter than the known one.
    void start(Then then = Then::Stop);
    /// Tells the panel whether it can be seen. Out of sight it does not follow the edits.
    void setOnScreen(bool onScreen) { m_table->setWanted(onScreen); }

private:
    QWidget* makeTableView();
    void setRunning(bool running);
    void showResults();
    void orderMaps(const DifficultyCurve& curve);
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
    /// Thousands of small maps are solved faster than the curve of them all can be drawn.
    QTimer m_curveDelay;
};

} // namespace triptych::colorban
