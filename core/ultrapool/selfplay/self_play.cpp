#include "core/ultrapool/selfplay/self_play.h"

#include "core/work/parallel.h"

#include <QElapsedTimer>
#include <mutex>

namespace triptych::ultrapool {
namespace {

/// Figures that change more often than this cannot be read.
constexpr int kProgressMilliseconds = 250;

struct PlannedGame {
    GamePurpose purpose = GamePurpose::AsPlayed;
    Strength strength = Strength::Good;
    int number = 0;
};

/// The games as played and turned are mixed, so that a stop leaves some of each. The other strengths matter least.
std::vector<PlannedGame> planGames(GameCounts counts, Strength strength) {
    std::vector<PlannedGame> plan;
    qint64 played = 0;
    qint64 turned = 0;
    while (played < counts.asPlayed || turned < counts.turned) {
        if (played < counts.asPlayed && played * counts.turned <= turned * counts.asPlayed)
            plan.push_back({GamePurpose::AsPlayed, strength, static_cast<int>(played++)});
        else
            plan.push_back({GamePurpose::Turned, strength, static_cast<int>(turned++)});
    }
    for (int number = 0; number < counts.atEachOtherStrength; ++number) {
        for (const Strength other : kStrengths) {
            if (other != strength)
                plan.push_back({GamePurpose::OtherStrength, other, number});
        }
    }
    return plan;
}

GameSetup setupOf(const SelfPlay& request, const GamePosition& opening, const PlannedGame& game) {
    return {.layout = request.layout,
            .constants = request.constants,
            .strength = game.strength,
            .opening = &opening,
            .seeds = {request.seed, static_cast<quint32>(game.purpose), static_cast<quint32>(game.number)},
            .withTracks = game.purpose != GamePurpose::OtherStrength};
}

} // namespace

Tally playTable(const SelfPlay& request, GameCounts counts, const std::stop_token& stop,
                const std::function<void(const Tally&)>& progress) {
    const GamePosition opening = GamePosition::opening(*request.layout, request.playerLimit);
    const std::vector<int> players = opening.players();
    Tally total(*request.layout, opening, request.strength);
    if (players.size() < 2)
        return total;

    const std::vector<PlannedGame> plan = planGames(counts, request.strength);
    std::mutex mutex;
    QElapsedTimer sinceProgress;
    inParallel(static_cast<int>(plan.size()), request.threads, [&](int index) {
        const PlannedGame& planned = plan[index];
        GameSetup setup = setupOf(request, opening, planned);
        if (planned.purpose == GamePurpose::Turned)
            setup.opener = players[planned.number % players.size()];
        const std::optional<GameRecord> game = playGame(setup, {stop, request.deadline});
        if (!game)
            return false;
        const std::scoped_lock lock(mutex);
        if (planned.purpose == GamePurpose::AsPlayed)
            total.addAsPlayed(*game, planned.number);
        else if (planned.purpose == GamePurpose::Turned)
            total.addTurned(*game);
        else
            total.atOtherStrengths[static_cast<size_t>(planned.strength)].add(game->winner);
        if (progress && total.asPlayed.games > 0 &&
            (!sinceProgress.isValid() || sinceProgress.hasExpired(kProgressMilliseconds))) {
            sinceProgress.start();
            progress(total);
        }
        return true;
    });
    return total;
}

std::vector<Shot> shotsOfGame(const SelfPlay& request, int number, const std::stop_token& stop) {
    const GamePosition opening = GamePosition::opening(*request.layout, request.playerLimit);
    const GameSetup setup = setupOf(request, opening, {GamePurpose::AsPlayed, request.strength, number});
    return playGame(setup, {stop}).value_or(GameRecord()).shots;
}

} // namespace triptych::ultrapool
