#include "core/ultrapool/play/near_pairs.h"

namespace triptych::ultrapool {
namespace {

/// A wide margin makes the list last longer, and a narrow one keeps it short, which matters only among many balls.
constexpr double kWideMargin = 2;
constexpr double kNarrowMargin = 0.4;
constexpr size_t kMostBallsForWideMargin = 32;
/// A square's number is its row times this, plus its column. It is more than any row of squares is long.
constexpr int kRowStride = 4096;

} // namespace

void NearPairs::rebuild(const Balls& balls) {
    m_slack = balls.size() <= kMostBallsForWideMargin ? kWideMargin : kNarrowMargin;
    double largest = 0;
    for (const BallState& ball : balls)
        largest = std::max(largest, ball.solidRadius());
    const double squaresPerCell = 1 / (2 * largest + m_slack);

    m_bySquare.clear();
    for (int index = 0; index < std::ssize(balls); ++index) {
        const QPointF square = balls[index].position * squaresPerCell;
        if (!balls[index].pocketed)
            m_bySquare.emplace_back(static_cast<int>(square.y()) * kRowStride + static_cast<int>(square.x()), index);
    }
    std::ranges::sort(m_bySquare);

    m_pairs.clear();
    auto below = m_bySquare.begin();
    for (auto one = m_bySquare.begin(); one != m_bySquare.end(); ++one) {
        const BallState& ball = balls[one->second];
        const auto addUpTo = [&](auto other, int lastSquare) {
            for (; other != m_bySquare.end() && other->first <= lastSquare; ++other) {
                const QPointF apart = balls[other->second].position - ball.position;
                const double reach = ball.solidRadius() + balls[other->second].solidRadius() + m_slack;
                if (QPointF::dotProduct(apart, apart) <= reach * reach)
                    m_pairs.emplace_back(one->second, other->second);
            }
        };
        addUpTo(one + 1, one->first + 1);
        while (below != m_bySquare.end() && below->first < one->first + kRowStride - 1)
            ++below;
        addUpTo(below, one->first + kRowStride + 1);
    }
}

} // namespace triptych::ultrapool
