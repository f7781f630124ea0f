#pragma once

#include "editor/bowling/viewport/viewport.h"

#include <QEvent>
#include <benchmark/benchmark.h>

namespace triptych::bowling {

/// Runs the window's events until `done` says so.
void runUntil(const std::function<bool()>& done);
/// Sends an event of the left button, at the pixel of this point.
void sendMouse(Viewport& viewport, QEvent::Type type, const Vec3& point);
/// Adds the median and the longest of these times, in milliseconds, to the benchmark's counters.
void reportTimes(benchmark::State& state, std::vector<double> times);

} // namespace triptych::bowling
