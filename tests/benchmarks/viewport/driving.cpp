#include "tests/benchmarks/viewport/driving.h"

#include <QApplication>
#include <QMouseEvent>

namespace triptych::bowling {

void runUntil(const std::function<bool()>& done) {
    QTimer wake;
    wake.start(10);
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void sendMouse(Viewport& viewport, QEvent::Type type, const Vec3& point) {
    const QPointF pixel = *viewport.view().project(point);
    QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                      {});
    QApplication::sendEvent(&viewport, &event);
}

void reportTimes(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["longest_ms"] = times.back();
}

} // namespace triptych::bowling
