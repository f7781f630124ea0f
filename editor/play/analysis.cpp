#include "editor/play/analysis.h"

namespace triptych {
namespace {

/// This is long enough that a stroke or a drag, which changes the level at each move, never shares the processor.
constexpr std::chrono::milliseconds kAnalysisPause(300);

} // namespace

Analysis::Analysis(Editor& editor, const ActionSpec& toggle, const QString& settingKey, std::function<void(Job&)> begin)
    : m_document(editor.document()),
      m_switch(makeToggle(&editor, toggle, editor.host().preferences().value(settingKey, true).toBool(), [](bool) {})),
      m_job(Priority::Search, editor.document().jobs(), kAnalysisPause, std::move(begin)) {
    connect(m_switch, &QAction::toggled, this, [this, &editor, settingKey](bool on) {
        editor.host().preferences().setValue(settingKey, on);
        followSwitch();
    });
    m_job.onFault([this](const Fault& fault) {
        m_document.setJudging(this, false);
        emit gaveUp(tr("Not decided. %1").arg(fault.message()));
    });
}

void Analysis::restartSoon() {
    m_isFinished = false;
    followSwitch();
}

void Analysis::finish() {
    m_isFinished = true;
    m_document.setJudging(this, false);
}

void Analysis::followSwitch() {
    m_document.setJudging(this, isOn() && !m_isFinished);
    if (isOn() && !m_isFinished)
        m_job.restart();
    else
        m_job.cancel();
}

} // namespace triptych
