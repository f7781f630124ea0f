#pragma once

#include "core/ultrapool/play/constants.h"
#include "core/ultrapool/selfplay/tally.h"

#include <QDeadlineTimer>
#include <functional>
#include <stop_token>

namespace triptych::ultrapool {

struct SelfPlay {
    SharedTableLayout layout;
    Constants constants;
    int playerLimit = kMostPlayers;
    /// In the table's own order. As many again are played with the order turned.
    int games = 200;
    quint32 seed = 1;
    int threads = 1;
    QDeadlineTimer deadline{QDeadlineTimer::Forever};
};

/// A game in which no ball goes down for this many turns in a row is taken never to end.
inline constexpr int kMostTurnsWithoutLoss = 60;

/// Has the computer play the table against itself. The result depends on the seed and the number of games, not on the
/// threads. `progress` is called now and then, from any thread. With fewer than two players, no game is played.
Tally playTable(const SelfPlay& request, const std::stop_token& stop = {},
                const std::function<void(const Tally&)>& progress = {});

} // namespace triptych::ultrapool
