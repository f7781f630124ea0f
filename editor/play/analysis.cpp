#include "editor/play/analysis.h"

#include <QEvent>

namespace triptych {
namespace {

/// Long enough that a stroke or a drag, which changes the level at each move, never shares the processor.
constexpr int kPauseMilliseconds = 300;

} // namespace

Analysis::Analysis(Editor& editor, const ActionSpec& toggle, const QString& setting)
    : m_editor(editor),
      m_switch(makeToggle(&editor, toggle, editor.host().preferences().value(setting, true).toBool(), [](bool) {})) {
    connect(m_switch, &QAction::toggled, this, [this, setting](bool on) {
        m_editor.host().preferences().setValue(setting, on);
        schedule();
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(kPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_wanted && isOn() && m_editor.isVisible())
            emit due();
    });
    editor.installEventFilter(this);
}

void Analysis::restartSoon() {
    m_wanted = true;
    schedule();
}

void Analysis::schedule() {
    m_job.cancel();
    m_pause.start();
}

bool Analysis::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        schedule();
    return QObject::eventFilter(watched, event);
}

} // namespace triptych
