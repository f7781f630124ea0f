#include "editor/colorban/share/move_animation.h"

#include "core/colorban/solver/solver.h"
#include "core/share/limits.h"
#include "core/text/tr.h"
#include "editor/colorban/render/board_painter.h"
#include "editor/render/image_file.h"

#include <QPainter>
#include <cmath>

namespace triptych::colorban {
namespace {

constexpr double kMoveSeconds = 0.2;
constexpr double kSmoothFrameSeconds = 0.05;
constexpr QSize kStandardSize(640, 480);
constexpr int kStandardTile = 48;
/// A GIF of the standard size has at most this many bytes for each move, or for a hundred if it has fewer.
constexpr double kBytesPerMove = 9'900;
/// The bytes fall more slowly than the area, so a picture that must shrink is made this much smaller again.
constexpr double kShrinkMargin = 0.8;

/// Draws a line of moves at any moment.
class MoveFilm {
public:
    MoveFilm(const Level& level, const Look& look, const Play& played, QImage blank)
        : m_play(level.board, level.game), m_played(played), m_movers(moversOf(level.board)), m_painter(look),
          m_terrain(std::move(blank)) {
        const QSize cells = level.board.cells.size();
        m_tile = fittedTile(cells + QSize(1, 1), look.tile(), m_terrain.size());
        m_corner = QPointF((m_terrain.width() - cells.width() * m_tile.width()) / 2,
                           (m_terrain.height() - cells.height() * m_tile.height()) / 2)
                       .toPoint();
        QPainter painter(&m_terrain);
        painter.translate(m_corner);
        m_painter.paintView(painter, m_terrain.rect().translated(-m_corner), cells, m_tile);
        m_painter.paintBoard(painter, level.board.cells, cellsInPlay(level.board), level.board.cells.bounds(), m_tile,
                             BoardPainter::Showing::Terrain);
        painter.end();
        m_terrain.convertTo(QImage::Format_RGB32);
    }

    /// Draws the position after that many moves, with this part of the next one made.
    QImage draw(size_t moves, double part) {
        while (m_play.moves().size() > moves)
            m_play.undo();
        m_play.replay(std::span(m_played.moves()).first(moves).subspan(m_play.moves().size()));
        const Engine& engine = m_play.engine();
        std::vector<QPointF> places;
        for (const int cell : engine.positions())
            places.emplace_back(engine.pointOf(cell));
        std::vector<Pose> poses(m_movers.size());
        for (size_t mover = 0; mover < m_movers.size(); ++mover)
            poses[mover].isHome = engine.isHome(engine.positions()[mover], m_movers[mover].breed);
        for (const Step& step : part > 0 ? m_played.stepsOfMove(moves) : std::span<const Step>()) {
            places[step.mover] += QPointF(engine.pointOf(step.to) - engine.pointOf(step.from)) * part;
            poses[step.mover].isHome = engine.isHome(part < 0.5 ? step.from : step.to, m_movers[step.mover].breed);
        }
        for (const Move move : std::span(m_played.moves()).first(part > 0 ? moves + 1 : moves))
            poses[move.hero].facing = move.direction;

        QImage frame = m_terrain;
        QPainter painter(&frame);
        painter.translate(m_corner);
        for (size_t mover = 0; mover < m_movers.size(); ++mover)
            m_painter.paintMover(painter, m_movers[mover], places[mover], m_tile, poses[mover]);
        painter.end();
        return frame;
    }

private:
    Play m_play;
    const Play& m_played;
    std::vector<Mover> m_movers;
    BoardPainter m_painter;
    QImage m_terrain;
    QSizeF m_tile;
    QPoint m_corner;
};

Result<std::vector<Move>> someSolution(const MapsToShare& shared, const Level& level, const std::stop_token& stop) {
    if (const std::optional<std::vector<Move>> stored = shared.solutionOf(shared.maps.front(), level))
        return *stored;
    const Solution found = solve(Engine(level.board, level.game), {}, stop);
    if (found.moves.empty())
        return failure(Tr::tr("This level has no stored solution, and none was found."));
    return found.moves;
}

QSize sizeOf(const Level& level, const Look& look, const AnimationOptions& options) {
    const QSizeF tile = QSizeF(look.tile()).scaled(kStandardTile, kStandardTile, Qt::KeepAspectRatio);
    const QSize cells = level.board.cells.size() + QSize(1, 1);
    const QSizeF shape(cells.width() * tile.width(), cells.height() * tile.height());
    return options.sizeFor(shape, shape.toSize().boundedTo(kStandardSize));
}

} // namespace

Result<PreparedExport> prepareMoveAnimation(const MapsToShare& shared, const std::vector<Move>& moves,
                                            const AnimationOptions& options, const QString& path) {
    const Level level = shared.snapshot.level(shared.maps.front());
    if (!level.fault().isEmpty())
        return failure(level.fault());
    const Look look = shared.lookOf(shared.maps.front());
    const QSize size = sizeOf(level, look, options);
    const Result<std::vector<Move>> line = moves.empty() ? someSolution(shared, level, options.stop) : moves;
    const Result<QImage> blank = blankImage(size);
    if (!line || !blank)
        return failure(line ? blank.error() : line.error());
    Play played(level.board, level.game);
    played.replay(*line);
    const int count = played.counts().moves;
    if (count >= limits::kAnimationFrames)
        return failure(Tr::tr("An animation may have at most %L1 moves.").arg(limits::kAnimationFrames - 1));

    MoveFilm film(level, look, played, *blank);
    const double moveSeconds = kMoveSeconds / options.speed;
    const QString subject = Tr::tr("%n move(s)", nullptr, count);
    const double budget = kBytesPerMove * std::max(count, 100);
    // Where many pieces move at once, or over a photograph, first smoothness and then pixels give way to a size that
    // can be posted.
    const int mostSteps = (limits::kAnimationFrames - 1) / std::max(count, 1);
    for (int steps = std::clamp(qRound(moveSeconds / kSmoothFrameSeconds), 1, mostSteps);; steps /= 2) {
        const auto draw = [&](qsizetype frame) { return film.draw(frame / steps, 1.0 * (frame % steps) / steps); };
        Result<PreparedExport> gif =
            prepareGif({size, qsizetype{count} * steps + 1, moveSeconds / steps, draw, subject}, path, options.stop);
        const double excess = gif ? gif->facts["bytes"].toDouble() / budget : 0;
        if (excess <= 1 || size != size.boundedTo(kStandardSize) || (steps == 1 && options.size))
            return gif;
        if (steps == 1) {
            AnimationOptions smaller = options;
            smaller.size = size * (kShrinkMargin / std::sqrt(excess));
            return prepareMoveAnimation(shared, *line, smaller, path);
        }
    }
}

} // namespace triptych::colorban
