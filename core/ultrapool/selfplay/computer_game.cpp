#include "core/ultrapool/selfplay/computer_game.h"

#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/player/computer_player.h"

namespace triptych::ultrapool {
namespace {

void recordLosses(GameRecord& record, const GamePosition& before, const Balls& after, bool isEarly) {
    for (int ball = 0; ball < std::ssize(after); ++ball) {
        if (!after[ball].pocketed || before.balls[ball].pocketed)
            continue;
        ++record.losses;
        record.ownLosses += after[ball].player == before.turn ? 1 : 0;
        if (isEarly) {
            record.lostEarly.push_back(ball);
            --record.leftAfterEarly[after[ball].player];
        }
    }
}

} // namespace

std::optional<GameRecord> playGame(const GameSetup& setup, StopCondition stop) {
    if (stop.isMet())
        return std::nullopt;
    QRandomGenerator random(setup.seeds.data(), setup.seeds.size());
    GamePosition position = *setup.opening;
    if (setup.opener > 0)
        position.turn = setup.opener;
    GameRecord record{.opener = position.turn};
    for (const BallState& ball : position.balls)
        ++record.leftAfterEarly[ball.player];
    const size_t earlyTurns = kEarlyRounds * position.players().size();

    while (!position.isOver() && position.turnsWithoutLoss < kMostTurnsWithoutLoss &&
           (!setup.onlyEarly || record.shots.size() != earlyTurns)) {
        const Shot shot = computerShot(traitsOf(setup.strength), *setup.layout, position, setup.constants, random);
        Simulation simulation(setup.layout, position.balls, shot, setup.constants, stop);
        if (setup.withTracks)
            simulation.onCellEntered(
                [&](int ball, QPoint cell) { record.visits.push_back({position.balls[ball].player, cell}); });
        simulation.finish();
        if (stop.isMet())
            return std::nullopt;
        for (const Event& event : simulation.events()) {
            if (setup.withTracks && event.met == Event::Met::Block)
                record.touches.push_back(event.block);
        }
        recordLosses(record, position, simulation.balls(), record.shots.size() < earlyTurns);
        record.shots.push_back(shot);
        position = position.after(simulation.balls());
    }
    record.winner = position.winner();
    record.ended = position.isOver();
    return record;
}

} // namespace triptych::ultrapool
