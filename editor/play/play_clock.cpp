#include "editor/play/play_clock.h"

#include "core/physics/world.h"
#include "editor/shell/look/actions.h"

#include <QEvent>
#include <QWidget>

namespace triptych {
namespace {

constexpr int kFrameMilliseconds = 16;
constexpr double kSlowMotionPace = 0.25;
/// On a machine that cannot keep up, play slows down; it does not try ever harder to catch up.
constexpr double kLongestFrameSeconds = 0.1;
/// A level whose steps take longer than this is given fewer of them, so that the window still answers.
constexpr qint64 kMostBusyMilliseconds = 30;

} // namespace

PlayClock::PlayClock(QWidget* pane)
    : QObject(pane), m_pane(pane), m_pause(makeToggle(pane, {"play.pause", tr("&Pause"), "pause", Qt::Key_P}, false,
                                                      [this](bool) { updateTimer(); })),
      m_slowMotion(
          makeToggle(pane, {"play.slow", tr("&Slow Motion"), "slow", Qt::Key_M, tr("Play at a quarter of the speed.")},
                     false, [](bool) {})) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(kFrameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &PlayClock::tick);
    pane->installEventFilter(this);
}

bool PlayClock::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        updateTimer();
    return QObject::eventFilter(watched, event);
}

void PlayClock::setRunning(bool running) {
    m_running = running;
    updateTimer();
}

void PlayClock::updateTimer() {
    if (!m_running || m_pause->isChecked() || !m_pane->isVisible()) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_sinceTick.start();
        m_timer.start();
    }
}

void PlayClock::tick() {
    const double seconds = std::min(static_cast<double>(m_sinceTick.nsecsElapsed()) * 1e-9, kLongestFrameSeconds);
    m_sinceTick.start();
    m_stepsOwed += seconds * physics::kStepsPerSecond * (m_slowMotion->isChecked() ? kSlowMotionPace : 1);
    const int steps = static_cast<int>(m_stepsOwed);
    m_stepsOwed -= steps;
    const int given = std::min(steps, m_mostSteps);
    QElapsedTimer busy;
    busy.start();
    emit ticked(given);
    m_mostSteps = busy.hasExpired(kMostBusyMilliseconds) ? std::max(given / 2, 1) : std::max(m_mostSteps, 2 * given);
}

} // namespace triptych
