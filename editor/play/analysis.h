#pragma once

#include "core/work/live_job.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/editor.h"

namespace triptych {

/// Judges a level in the background after each change, for as long as the user leaves its switch on.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `toggle` describes the switch, which is remembered under `settingKey`. `begin` starts the job on a snapshot.
    Analysis(Editor& editor, const ActionSpec& toggle, const QString& settingKey, std::function<void(Job&)> begin);

    QAction* switchAction() const { return m_switch; }
    bool isOn() const { return m_switch->isChecked(); }
    /// Call this when the level has changed. It stops the work, and begins again when the user pauses.
    void restartSoon();
    /// Call this when the work is complete, so that turning the switch off and on does not repeat it. Call it
    /// also if there is nothing to do: until then, the document counts as being judged.
    void finish();
    bool isFinished() const { return m_isFinished; }

signals:
    /// The work has ended with no answer, for a reason that this sentence gives.
    void gaveUp(const QString& sentence);

private:
    void followSwitch();

    Document& m_document;
    QAction* m_switch;
    bool m_isFinished = false;
    LiveJob m_job;
};

} // namespace triptych
