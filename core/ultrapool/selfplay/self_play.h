#pragma once

#include "core/ultrapool/selfplay/tally.h"

#include <functional>

namespace triptych::ultrapool {

/// A table for the computer to play against itself, and the means that it may use.
struct SelfPlay {
    SharedTableLayout layout;
    Constants constants;
    int playerLimit = kMostPlayers;
    Strength strength = Strength::Good;
    quint32 seed = 1;
    int threads = 1;
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
};

/// How many games of each kind to play.
struct GameCounts {
    int asPlayed = 200;
    int turned = 200;
    int atEachOtherStrength = 0;
};

/// What a game is played for. Each purpose has games of its own, whatever the seed.
enum class GamePurpose : quint32 { AsPlayed, Turned, OtherStrength, Balancing };

/// Has the computer play the table against itself. The result depends on the seed and the counts, and not on the
/// threads. After a stop, or at the deadline, it holds the games that were complete. `progress` is called now and then,
/// from any thread. With fewer than two players, no game is played.
Tally playTable(const SelfPlay& request, GameCounts counts, const std::stop_token& stop = {},
                const std::function<void(const Tally&)>& progress = {});

/// Returns the shots of the game with this number among those that playTable() counts as played, or none after a stop.
std::vector<Shot> shotsOfGame(const SelfPlay& request, int number, const std::stop_token& stop = {});

} // namespace triptych::ultrapool
