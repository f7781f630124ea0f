#pragma once

#include "editor/ultrapool/fairness/balancer.h"
#include "editor/ultrapool/fairness/fairness_panel.h"
#include "editor/ultrapool/table/table_subject.h"

namespace triptych::ultrapool {

/// The canvas with all that judges its table: the verdict above it, the reasons and the candidates drawn on it, and the
/// search's bar below it.
class JudgedCanvas : public QWidget {
    Q_OBJECT

public:
    /// Takes the canvas in. It also makes the Fairness panel, which the editor puts in a dock.
    JudgedCanvas(Editor& editor, TableDocument& document, TableSubject& subject, GridCanvas& canvas,
                 const Constants& constants);

    TableJudge& judge() const { return *m_judge; }
    const Balancer& balancer() const { return *m_balancer; }
    FairnessPanel* panel() const { return m_panel; }
    /// Returns all actions of the judging, for the editor to put in a menu.
    QList<QAction*> menuActions() const;
    /// Sets whether each ball's risk is drawn on it. The panel explains those figures, so they go with it.
    void setRisksShown(bool shown);

private:
    void refreshOverlay();

    TableSubject& m_subject;
    GridCanvas& m_canvas;
    TableJudge* m_judge;
    Balancer* m_balancer;
    FairnessPanel* m_panel;
    QAction* m_why;
    bool m_risksShown = false;
    bool m_hasOverlay = false;
};

} // namespace triptych::ultrapool
