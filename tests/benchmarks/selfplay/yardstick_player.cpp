#include "tests/benchmarks/selfplay/yardstick_player.h"

#include "core/ultrapool/play/simulation.h"

#include <QtMath>
#include <numbers>
#include <random>

namespace triptych::ultrapool {
namespace {

/// On a crowded table only some pairs of balls and some pockets are looked at, so that a turn takes a bounded time.
constexpr size_t kMostShooters = 8;
constexpr size_t kMostTargets = 8;
constexpr size_t kMostPockets = 6;
/// The cosine of the thinnest cut worth trying.
constexpr double kThinnestCut = 0.2;

struct Idea {
    Shot shot;
    double promise = 0;
};

template <typename Item, typename Distance>
std::vector<Item> nearest(std::vector<Item> items, size_t count, const Distance& distance) {
    if (items.size() > count) {
        std::ranges::partial_sort(items, items.begin() + count, {}, distance);
        items.resize(count);
    }
    return items;
}

class Planner {
public:
    Planner(const TableLayout& layout, const Balls& balls, const Constants& constants)
        : m_layout(layout), m_balls(balls), m_constants(constants) {}

    std::optional<Idea> sink(int own, int rival, const QRectF& pocket) const {
        const BallState& cue = m_balls[own];
        const BallState& target = m_balls[rival];
        const QPointF mouth = closestPoint(pocket.adjusted(0.5, 0.5, -0.5, -0.5), target.position);
        const QPointF onward = mouth - target.position;
        const double run = std::max(lengthOf(onward), 1e-6);
        const QPointF contact = target.position - onward / run * (cue.solidRadius() + target.solidRadius());
        const double approach = std::max(lengthOf(contact - cue.position), 1e-6);
        const QPointF aim = (contact - cue.position) / approach;
        const double cut = QPointF::dotProduct(aim, onward / run);
        if (cut < kThinnestCut)
            return std::nullopt;

        const double handedOver = cut * 2 * cue.mass() / (cue.mass() + target.mass());
        const double atContact = m_constants.speedToReach(run * 1.2 + 1.5) / handedOver;
        const double speed = m_constants.speedToReach(m_constants.reach(atContact) + approach);
        const double ease = cut * cut / ((2 + approach) * (2 + run));
        return Idea{{own, aim * speed},
                    ease * clearness(own, rival, cue.position, contact, true) *
                        clearness(rival, own, target.position, mouth, false)};
    }

private:
    /// 1 for a free way, and less for each thing in it.
    double clearness(int mover, int ignored, QPointF from, QPointF to, bool pocketsHarm) const {
        const double length = std::max(lengthOf(to - from), 1e-6);
        const QPointF way = (to - from) / length;
        const double radius = m_balls[mover].solidRadius();
        double clear = 1;
        for (int index = 0; index < std::ssize(m_balls); ++index) {
            const BallState& ball = m_balls[index];
            const double along = std::clamp(QPointF::dotProduct(ball.position - from, way), 0.0, length);
            if (index != mover && index != ignored && !ball.pocketed && along > 0 &&
                lengthOf(ball.position - from - way * along) < radius + ball.solidRadius())
                clear *= 0.1;
        }
        double worst = 1;
        for (int sample = 0; sample <= 2 * length; ++sample) {
            const QPointF point = from + way * (sample / 2.0);
            forEachPoint(cellsRound(point, radius * 0.9), [&](QPoint cell) {
                const std::optional<Kind> kind = kindOf(m_layout.cells().valueOr(cell, kEmpty));
                if (kind == Kind::Bumper || kind == Kind::Reflecter)
                    worst = std::min(worst, 0.05);
                else if (kind && (kind != Kind::Pocket || pocketsHarm) && QRectF(cell, QSizeF(1, 1)).contains(point))
                    worst = std::min(worst, kind == Kind::Pocket ? 0.01 : 0.4);
            });
        }
        return clear * worst;
    }

    const TableLayout& m_layout;
    const Balls& m_balls;
    const Constants& m_constants;
};

std::vector<int> ballsInPlay(const GamePosition& position, bool own) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(position.balls); ++index) {
        if (!position.balls[index].pocketed && (position.balls[index].player == position.turn) == own)
            found.push_back(index);
    }
    return found;
}

std::vector<Shot> straightShots(const TableLayout& layout, const GamePosition& position, const Constants& constants,
                                QRandomGenerator& random) {
    std::vector<QRectF> pockets;
    for (const Block& block : layout.blocks()) {
        if (block.kind == Kind::Pocket)
            pockets.emplace_back(block.cells);
    }
    std::vector<int> shooters = ballsInPlay(position, true);
    std::ranges::shuffle(shooters, random);
    shooters.resize(std::min(shooters.size(), kMostShooters));

    const Balls& balls = position.balls;
    const Planner planner(layout, balls, constants);
    std::vector<Idea> ideas;
    for (const int own : shooters) {
        const auto fromOwn = [&](int ball) { return lengthOf(balls[ball].position - balls[own].position); };
        for (const int rival : nearest(ballsInPlay(position, false), kMostTargets, fromOwn)) {
            const auto fromRival = [&](const QRectF& pocket) {
                return lengthOf(pocket.center() - balls[rival].position);
            };
            for (const QRectF& pocket : nearest(pockets, kMostPockets, fromRival)) {
                if (std::optional<Idea> idea = planner.sink(own, rival, pocket)) {
                    idea->promise *= 0.8 + 0.4 * random.generateDouble();
                    ideas.push_back(*idea);
                }
            }
        }
    }
    std::ranges::stable_sort(ideas, std::greater(), &Idea::promise);
    std::vector<Shot> shots;
    std::ranges::transform(ideas, std::back_inserter(shots), &Idea::shot);
    return shots;
}

Shot blindShot(const GamePosition& position, const Constants& constants, QRandomGenerator& random) {
    const std::vector<int> own = ballsInPlay(position, true);
    const int ball = own[random.bounded(static_cast<int>(own.size()))];
    const double angle = random.bounded(2 * std::numbers::pi);
    return {ball, QPointF(std::cos(angle), std::sin(angle)) * constants.topSpeed * (0.2 + random.bounded(0.8))};
}

constexpr double kWorstAimDegrees = 8;
constexpr double kWorstForceShare = 0.2;

double worthOf(const GamePosition& before, const GamePosition& after) {
    if (after.ballsLeft(before.turn) == 0)
        return after.isOver() && after.winner() == 0 ? -10 : -100;
    if (after.winner() == before.turn)
        return 100;
    double worth = 0;
    for (size_t index = 0; index < before.balls.size(); ++index) {
        if (after.balls[index].pocketed && !before.balls[index].pocketed)
            worth += before.balls[index].player == before.turn ? -1.2 : 1;
    }
    return worth;
}

Shot fumbled(Shot shot, double clumsiness, QRandomGenerator& random) {
    std::normal_distribution<double> noise;
    const double angle = std::atan2(shot.velocity.y(), shot.velocity.x()) +
                         qDegreesToRadians(noise(random) * clumsiness * kWorstAimDegrees);
    const double speed = lengthOf(shot.velocity) * std::max(0.1, 1 + noise(random) * clumsiness * kWorstForceShare);
    return {shot.ball, QPointF(std::cos(angle), std::sin(angle)) * speed};
}

} // namespace

Shot YardstickPlayer::choose(const SharedTableLayout& layout, const GamePosition& position, const Constants& constants,
                             QRandomGenerator& random) const {
    // A third of the tries are blind, which finds bank shots, and frees a game in which no straight shot works.
    std::vector<Shot> shots = straightShots(*layout, position, constants, random);
    shots.resize(std::min<size_t>(shots.size(), tries - tries / 3));
    const size_t planned = shots.size();
    while (std::ssize(shots) < tries)
        shots.push_back(blindShot(position, constants, random));

    Shot best = shots.front();
    double bestWorth = -1000;
    for (size_t index = 0; index < shots.size() && bestWorth < 1; ++index) {
        Simulation trial(layout, position.balls, shots[index], constants);
        trial.finish();
        // When nothing goes down, a blind shot is better: it stirs the table, where a failed plan would be tried again.
        const double worth = worthOf(position, position.after(trial.balls())) + (index < planned ? 0 : 0.01);
        if (worth > bestWorth) {
            best = shots[index];
            bestWorth = worth;
        }
    }
    return skill >= 1 ? best : fumbled(best, 1 - skill, random);
}

} // namespace triptych::ultrapool
