#pragma once

#include "core/colorban/generator/starts/start.h"

#include <QByteArray>

namespace triptych::colorban {

/// A new level, with its solution and its figures.
struct GeneratedLevel : Start {
    /// From 0 to 100.
    double difficulty = 0;
    bool difficultyIsEstimate = false;
    /// The board's `levelKey`.
    QByteArray key;
};

} // namespace triptych::colorban
