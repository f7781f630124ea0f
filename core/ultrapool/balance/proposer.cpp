#include "core/ultrapool/balance/proposer.h"

#include <complex>
#include <numbers>

namespace triptych::ultrapool {
namespace {

/// Every ball is moved now and then, as if its player's bias were at least this and its risk at least that.
constexpr double kLeastBiasWeight = 0.05;
constexpr double kLeastRiskWeight = 0.15;
/// A short move goes at most this many cells each way.
constexpr int kShortMove = 2;
/// A cell near a pocket, or far from one, is the best of this many random cells.
constexpr int kCellsDrawn = 6;
/// A ball is placed at least this many steps from a pocket, if the table has the room.
constexpr int kLeastStepsToPocket = 3;
constexpr int kMostTries = 30;

bool isTaken(const Changes& changes, QPoint cell) {
    return std::ranges::find(changes, cell, &Arrangement::Change::cell) != changes.end();
}

/// Returns the cell that stands for the `seat`th of `seats` players as `cell` does for the first.
QPoint imageOf(QPoint cell, QSize size, int seat, int seats, bool byMirrors) {
    if (byMirrors)
        return {seat % 2 == 1 ? size.width() - 1 - cell.x() : cell.x(),
                seat >= 2 ? size.height() - 1 - cell.y() : cell.y()};
    // The turn is made on the table stretched to a square, so that it also works where the table is not one.
    const QPointF half(std::max(1, size.width() - 1) / 2.0, std::max(1, size.height() - 1) / 2.0);
    const std::complex<double> turned = std::complex(cell.x() / half.x() - 1, cell.y() / half.y() - 1) *
                                        std::polar(1.0, 2 * std::numbers::pi * seat / seats);
    return {qRound((turned.real() + 1) * half.x()), qRound((turned.imag() + 1) * half.y())};
}

} // namespace

Proposer::Proposer(const TableLayout& layout, const GamePosition& opening, quint32 seed)
    : m_layout(layout), m_opening(opening), m_open(layout), m_random(seed) {}

Changes Proposer::withAnotherMove(const Arrangement& from, const ByPlayer<double>& biases) {
    // The ball is drawn by weight from a few that are drawn by chance, which takes no longer on a table full of them.
    int chosen = -1;
    double total = 0;
    for (int drawn = 0; drawn < kMostTries; ++drawn) {
        const int ball = m_random.bounded(static_cast<int>(m_opening.balls.size()));
        if (std::ranges::find(from.changes, ball, &Arrangement::Change::ball) != from.changes.end())
            continue;
        const double bias = biases[m_opening.balls[ball].player];
        const auto lost = from.lostEarly.find(ball);
        const double risk = lost == from.lostEarly.end() ? 0 : static_cast<double>(lost->second) / from.games;
        const double weight =
            (std::abs(bias) + kLeastBiasWeight) * ((bias < 0 ? risk : (1 - risk) / 2) + kLeastRiskWeight);
        total += weight;
        if (m_random.bounded(total) <= weight)
            chosen = ball;
    }
    return chosen < 0 ? from.changes : withBallMoved(from.changes, chosen, biases[m_opening.balls[chosen].player]);
}

Changes Proposer::withOneMoveAltered(const Arrangement& from, const ByPlayer<double>& biases) {
    const int ball = from.changes[m_random.bounded(static_cast<int>(from.changes.size()))].ball;
    return withBallMoved(from.changes, ball, biases[m_opening.balls[ball].player]);
}

Changes Proposer::withBallMoved(Changes changes, int ball, double bias) {
    const auto place = std::ranges::lower_bound(changes, ball, {}, &Arrangement::Change::ball);
    const bool isMoved = place != changes.end() && place->ball == ball;
    const QPoint now = isMoved ? place->cell : m_opening.balls[ball].home;
    for (int tried = 0; tried < kMostTries; ++tried) {
        QPoint cell = m_open.any(m_random);
        if (const int manner = m_random.bounded(3); manner == 0) {
            cell = now +
                   QPoint{m_random.bounded(-kShortMove, kShortMove + 1), m_random.bounded(-kShortMove, kShortMove + 1)};
        } else if (manner == 1) {
            for (int drawn = 1; drawn < kCellsDrawn; ++drawn)
                cell = std::ranges::min({cell, m_open.any(m_random)}, {},
                                        [&](QPoint each) { return bias * m_open.stepsToPocket(each); });
        }
        if (!m_open.contains(cell) || isTaken(changes, cell))
            continue;
        if (isMoved)
            place->cell = cell;
        else
            changes.insert(place, {ball, cell});
        break;
    }
    return changes;
}

Changes Proposer::evenPlacement() {
    const int seats = static_cast<int>(m_opening.players().size());
    const QSize size = m_layout.size();
    // The pattern is repeated in the way that the table's objects are. If that does not decide it, chance does.
    const auto fits = [&](bool byMirrors) {
        return std::ranges::all_of(m_layout.blocks(), [&](const Block& block) {
            return m_layout.cells().valueOr(imageOf(block.cells.topLeft(), size, 1, seats, byMirrors), kEmpty) ==
                   codeOf(block.kind);
        });
    };
    const bool byMirrors =
        (seats == 2 || seats == 4) && (fits(true) != fits(false) ? fits(true) : m_random.bounded(2) == 0);

    Changes changes;
    for (int ball = 0; ball < std::ssize(m_opening.balls); ball += seats) {
        // The first player's balls keep to their own part of the table, together, and off the pockets and cushions.
        const auto inOwnPart = [&] {
            const QPoint cell = m_open.any(m_random);
            const QPoint mirrored = imageOf(cell, size, 3, 4, true);
            return QPoint(std::min(cell.x(), mirrored.x()), seats > 2 ? std::min(cell.y(), mirrored.y()) : cell.y());
        };
        const auto cost = [&](QPoint cell) {
            const bool isAtCushion = !m_layout.cells().bounds().adjusted(1, 1, -1, -1).contains(cell);
            const int apart = changes.empty() ? 0 : (cell - changes.front().cell).manhattanLength();
            return std::tuple(std::max(0, kLeastStepsToPocket - m_open.stepsToPocket(cell)), isAtCushion, apart);
        };
        QPoint first = inOwnPart();
        for (int drawn = 1; drawn < kCellsDrawn; ++drawn)
            first = std::ranges::min({first, inOwnPart()}, {}, cost);
        first = *freeCellNear(first, changes);
        for (int seat = 0; seat < seats; ++seat)
            changes.push_back({ball + seat, *freeCellNear(imageOf(first, size, seat, seats, byMirrors), changes)});
    }
    return changes;
}

std::optional<QPoint> Proposer::freeCellNear(QPoint wanted, const Changes& taken) const {
    const QRect table = m_layout.cells().bounds();
    for (int reach = kShortMove;; reach *= 2) {
        const QRect area = QRect(wanted, wanted).adjusted(-reach, -reach, reach, reach);
        std::optional<QPoint> best;
        std::pair<bool, int> least;
        forEachPoint(area & table, [&](QPoint cell) {
            if (!m_open.contains(cell) || isTaken(taken, cell))
                return;
            const bool isCrowded = std::ranges::any_of(taken, [&](const Arrangement::Change& other) {
                return QRect(cell - QPoint(1, 1), QSize(3, 3)).contains(other.cell);
            });
            if (const std::pair cost(isCrowded, QPoint::dotProduct(cell - wanted, cell - wanted));
                !best || cost < least) {
                best = cell;
                least = cost;
            }
        });
        if (best || area.contains(table))
            return best;
    }
}

} // namespace triptych::ultrapool
