#pragma once

#include "core/work/job.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/editor.h"

#include <QTimer>

namespace triptych {

/// Decides when a level is judged in the background: once the user pauses after a change, while it is switched on, and
/// while its tab is on screen. Work that was stopped begins again when it may.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `toggle` describes the switch, which is remembered as `setting`.
    Analysis(Editor& editor, const ActionSpec& toggle, const QString& setting);

    QAction* switchAction() const { return m_switch; }
    bool isOn() const { return m_switch->isChecked(); }
    /// The level has changed: stops the work, and sends due() soon.
    void restartSoon();
    /// The work is complete, or there is none.
    void finish() { m_wanted = false; }
    bool isFinished() const { return !m_wanted; }
    Job& job() { return m_job; }

signals:
    /// Time to start the job.
    void due();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void schedule();

    Editor& m_editor;
    QAction* m_switch;
    bool m_wanted = true;
    QTimer m_pause;
    Job m_job;
};

} // namespace triptych
