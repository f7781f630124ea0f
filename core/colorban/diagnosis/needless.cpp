#include "core/colorban/diagnosis/needless.h"

#include "core/colorban/identity/areas.h"
#include "core/colorban/identity/canonical_board.h"
#include "core/colorban/solver/overlays.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

/// All trials together may take this many times the work limit of one rating.
constexpr std::size_t kRatingsOfWork = 10;
/// A figure that falls by less than this is no easier to a person; it is well within the fit's own error.
constexpr double kSameDifficulty = 5;

bool hasBoxAtHome(Cell cell) {
    const std::optional<Breed> mover = cell.mover();
    const std::optional<Breed> fixture = cell.fixture();
    return mover && fixture && mover->race == Race::Box && isHomeOn(*mover, *fixture);
}

// Takes parts off a board for as long as it stays as hard as it was.
class Trimmer {
public:
    Trimmer(Board board, const Game& game, const Rating& rating, const RatingOptions& options, std::stop_token cancel)
        : m_board(std::move(board)), m_game(game), m_rating(rating),
          m_options{.positions = options.positions, .solverPositions = 0, .deadline = options.deadline},
          m_cancel(std::move(cancel)) {}

    void tryWithout(const Needless& part) {
        if (m_work > kRatingsOfWork * m_options.positions || m_options.mustStop(m_cancel)) {
            m_found.isComplete = false;
            return;
        }
        Board trimmed = withoutNeedless(m_board, part);
        const Rating rating = rate(trimmed, m_game, m_options, m_cancel);
        m_work += rating.positions;
        if (!rating.difficulty || rating.isEstimate || rating.features.changes != m_rating.features.changes ||
            rating.features.interactions != m_rating.features.interactions ||
            *rating.difficulty < m_rating.difficulty.value_or(0) - kSameDifficulty)
            return;
        m_board = std::move(trimmed);
        m_found.boxes.insert(m_found.boxes.end(), part.boxes.begin(), part.boxes.end());
        m_found.floor.insert(m_found.floor.end(), part.floor.begin(), part.floor.end());
    }

    const Board& board() const { return m_board; }
    const Needless& found() const { return m_found; }

private:
    Board m_board;
    const Game& m_game;
    const Rating& m_rating;
    RatingOptions m_options;
    std::stop_token m_cancel;
    std::size_t m_work = 0;
    Needless m_found;
};

// Floor that the solution does not use comes first, and of that the furthest, so that no wall cuts off untried cells.
Needless trimmedOneByOne(Trimmer trimmer, const Engine& start, std::span<const Move> moves) {
    const bool hasSpareBoxes = start.moverCount() - std::ssize(start.heroes()) > start.homesToWin();
    for (const Mover& mover : moversOf(trimmer.board())) {
        if (mover.breed.race == Race::Box && (hasSpareBoxes || hasBoxAtHome(trimmer.board().cells[mover.place])))
            trimmer.tryWithout({.boxes = {mover.place}});
    }
    const std::vector<QPoint> unused = unusedFloor(start, moves);
    std::vector<int> cells = activeCells(start);
    std::ranges::reverse(cells);
    std::ranges::stable_partition(cells, [&](int cell) { return std::ranges::count(unused, start.pointOf(cell)) > 0; });
    for (const int cell : cells) {
        const Cell content = trimmer.board().cells[start.pointOf(cell)];
        if (!content.fixture() && start.moverAt(cell) == Engine::kNobody)
            trimmer.tryWithout({.floor = {start.pointOf(cell)}});
    }
    return trimmer.found();
}

// On a large map, only floor that the solution leaves alone and that is of no use to any box is known to be needless.
Needless plainlyNeedless(const Board& board, const Engine& start, std::span<const Move> moves) {
    Needless needless{.floor = unusedFloor(start, moves), .isComplete = false};
    std::erase_if(needless.floor, [&](QPoint point) { return board.cells[point].fixture().has_value(); });
    Grid<quint8> isDeadEnd(board.cells.size());
    const auto exits = [&](QPoint point) {
        return std::ranges::count_if(kDirections, [&](Direction direction) {
            const QPoint next = point + stepOf(direction);
            return start.isInPlay(start.cellAt(next)) && isDeadEnd[next] == 0;
        });
    };
    // A cell with one way out is of use only to push or pull from, which the solution does not do.
    std::vector<QPoint> deadEnds;
    for (std::size_t before = SIZE_MAX; before != deadEnds.size();) {
        before = deadEnds.size();
        for (const QPoint point : needless.floor) {
            if (isDeadEnd[point] == 0 && exits(point) <= 1) {
                isDeadEnd[point] = 1;
                deadEnds.push_back(point);
            }
        }
        checkpoint();
    }
    needless.floor = deadEnds;
    return needless;
}

} // namespace

Needless findNeedless(const Board& board, const Game& game, const Rating& rating, const RatingOptions& options,
                      const std::stop_token& cancel) {
    if (!rating.difficulty || rating.moves.empty())
        return {};
    const CanonicalBoard form = canonicalBoard(board, game);
    const Engine start(form.board, game);
    const std::vector<Move> moves = form.canonicalMoves(board, rating.moves);
    Needless needless = rating.isEstimate
                            ? plainlyNeedless(form.board, start, moves)
                            : trimmedOneByOne(Trimmer(form.board, game, rating, options, cancel), start, moves);
    for (std::vector<QPoint>* points : {&needless.boxes, &needless.floor}) {
        for (QPoint& point : *points)
            point = form.originalPoint(point);
        std::ranges::sort(*points, {}, [](QPoint point) { return std::pair(point.y(), point.x()); });
    }
    return needless;
}

Board withoutNeedless(Board board, const Needless& needless) {
    for (const QPoint point : needless.boxes) {
        Cell& cell = board.cells[point];
        cell = (hasBoxAtHome(cell) ? cell.without(Layer::Fixture) : cell).without(Layer::Mover);
    }
    for (const QPoint point : needless.floor)
        board.cells[point] = Cell::wall();
    return board;
}

} // namespace triptych::colorban
