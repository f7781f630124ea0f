#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

class QAction;

namespace triptych {

/// Turns real time into the physics' fixed steps, with pause and slow motion. While it is not running, or its
/// pane is hidden, it costs nothing.
class PlayClock : public QObject {
    Q_OBJECT

public:
    /// The actions' keys work within `pane`.
    explicit PlayClock(QWidget* pane);

    /// Tells the clock whether there is anything to move. Starting does not end a pause.
    void setRunning(bool running);

    QAction* pauseAction() const { return m_pause; }
    QAction* slowMotionAction() const { return m_slowMotion; }

signals:
    /// A frame is due, after this many steps.
    void ticked(int steps);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateTimer();
    void tick();

    QWidget* m_pane;
    QAction* m_pause;
    QAction* m_slowMotion;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_stepsOwed = 0;
    int m_mostSteps = 1;
    bool m_running = false;
};

} // namespace triptych
