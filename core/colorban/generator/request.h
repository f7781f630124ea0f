#pragma once

#include "core/colorban/generator/breeding/symmetry.h"
#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"
#include "core/text/result.h"

#include <chrono>

namespace triptych::colorban {

/// What levels to make, and with how much effort.
struct GenerateRequest {
    static constexpr int kMostBoxes = 30;
    static constexpr int kMostLevels = 1000;
    /// This is what a level gets if the request has neither limit.
    static constexpr double kUsualSecondsPerLevel = 3;

    Game game;
    /// The largest size, with the walls.
    QSize size{9, 9};
    int boxes = 4;
    /// The number of colours of box. With 0 it is the fewest that show the game's rules.
    int colours = 0;
    /// From 0 to 100. If it is empty, the harder the better.
    std::optional<double> difficulty;
    Symmetry symmetry = Symmetry::None;
    /// If this is set, the levels have its walls and grounds, and the size and the symmetry do not count.
    std::optional<Board> room;
    /// If this is set too, the levels also have the room's targets and pieces, and differ only in their starts.
    bool keepsTargets = false;

    int count = 10;
    quint32 seed = 1;
    /// 0 means all cores.
    int threads = 0;
    /// This is for the whole run. Time in which the scheduler has paused the job does not count.
    std::optional<std::chrono::duration<double>> timeLimit;
    /// The run looks at about this many positions. Unless the time limit comes first, a seed then gives the same levels
    /// with any number of threads.
    std::optional<size_t> workLimit;
};

/// Says why no level can be made for the request, if that is plain without a search.
Result<> checkRequest(const GenerateRequest& request);

} // namespace triptych::colorban
