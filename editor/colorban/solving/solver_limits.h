#pragma once

#include "core/colorban/solver/solver.h"

class QWidget;

namespace triptych::colorban {

/// The time, the memory and the threads that the user allows one search.
SolveOptions solverLimits();

/// The page of Preferences that sets them.
QWidget* makeSolverLimitsPage(QWidget* parent);

} // namespace triptych::colorban
