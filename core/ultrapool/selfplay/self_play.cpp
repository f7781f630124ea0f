#include "core/ultrapool/selfplay/self_play.h"

#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/selfplay/computer_player.h"
#include "core/work/parallel.h"

#include <QElapsedTimer>
#include <mutex>

namespace triptych::ultrapool {
namespace {

/// A good player who is not perfect: with no error at all, every game would be much the same.
constexpr ComputerPlayer kSelfPlayer{.skill = 0.9, .tries = 3};
constexpr int kProgressMilliseconds = 250;

/// One game, which ends early and counts for nothing if the work is stopped.
class SelfPlayGame {
public:
    SelfPlayGame(const SelfPlay& request, const GamePosition& opening, int number, std::stop_token stop)
        : m_request(request), m_stop(std::move(stop), request.deadline), m_position(opening),
          m_tally(*request.layout, opening.players()), m_turned(number % 2 == 1) {
        const std::array<quint32, 2> seeds{request.seed, static_cast<quint32>(number)};
        m_random = QRandomGenerator(seeds.data(), seeds.size());
        if (m_turned)
            m_position.turn = m_tally.players[(number / 2) % m_tally.players.size()];
    }

    std::optional<Tally> play() {
        const int opener = m_position.turn;
        int turns = 0;
        for (int dry = 0; dry < kMostTurnsWithoutLoss && !m_position.isOver(); ++turns) {
            dry = playTurn() ? 0 : dry + 1;
            if (mustStop())
                return std::nullopt;
        }
        const int winner = m_position.winner();
        if (m_turned) {
            m_tally.turnedGames = 1;
            m_tally.turnedWins[winner] = 1;
            m_tally.turnedDecided = winner > 0 ? 1 : 0;
            m_tally.openerWins = winner == opener ? 1 : 0;
        } else {
            m_tally.games = 1;
            m_tally.wins[winner] = 1;
            m_tally.unfinished = m_position.isOver() ? 0 : 1;
            m_tally.draws = m_position.isOver() && winner == 0 ? 1 : 0;
            m_tally.turnsOfFinished = m_position.isOver() ? turns : 0;
        }
        return std::move(m_tally);
    }

private:
    bool mustStop() { return m_stop.isMet(); }

    /// True if a ball went down.
    bool playTurn() {
        const Shot shot = kSelfPlayer.choose(m_request.layout, m_position, m_request.constants, m_random, m_stop);
        if (mustStop())
            return false;
        Simulation simulation(m_request.layout, m_position.balls, shot, m_request.constants, m_stop);
        simulation.onCellEntered([this](int, QPoint cell) {
            if (m_tally.heat.contains(cell))
                ++m_tally.heat[cell];
        });
        simulation.finish();
        bool sank = false;
        for (const Event& event : simulation.events()) {
            if (event.met == Event::Met::Block) {
                ++m_tally.touches[event.block];
                sank = sank || m_request.layout->blocks()[event.block].kind == Kind::Pocket;
            }
        }
        m_position = m_position.after(simulation.balls());
        return sank;
    }

    const SelfPlay& m_request;
    StopCondition m_stop;
    GamePosition m_position;
    Tally m_tally;
    bool m_turned;
    QRandomGenerator m_random;
};

} // namespace

Tally playTable(const SelfPlay& request, const std::stop_token& stop,
                const std::function<void(const Tally&)>& progress) {
    const GamePosition opening = GamePosition::opening(*request.layout, request.playerLimit);
    Tally total(*request.layout, opening.players());
    if (total.players.size() < 2)
        return total;

    std::mutex mutex;
    QElapsedTimer sinceProgress;
    inParallel(2 * request.games, request.threads, [&](int number) {
        const std::optional<Tally> game = SelfPlayGame(request, opening, number, stop).play();
        if (!game)
            return false;
        const std::scoped_lock lock(mutex);
        total.add(*game);
        if (progress && total.games > 0 &&
            (!sinceProgress.isValid() || sinceProgress.hasExpired(kProgressMilliseconds))) {
            sinceProgress.start();
            progress(total);
        }
        return true;
    });
    return total;
}

} // namespace triptych::ultrapool
