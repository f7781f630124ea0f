#pragma once

#include "editor/grid/grid_canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTimer>
#include <benchmark/benchmark.h>

namespace triptych {

inline void letRun(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void reportSpread(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

inline void sendMouse(GridCanvas& canvas, QEvent::Type type, QPoint cell) {
    const QPointF pixel = canvas.view().rectOf(QRect(cell, cell)).center();
    QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                      {});
    QApplication::sendEvent(&canvas, &event);
    // Delivers the requests to repaint, so the frame is painted and flushed when this returns.
    QApplication::processEvents();
}

} // namespace triptych
