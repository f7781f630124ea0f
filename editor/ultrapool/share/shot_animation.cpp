#include "editor/ultrapool/share/shot_animation.h"

#include "core/share/limits.h"
#include "core/text/tr.h"
#include "core/ultrapool/selfplay/computer_game.h"
#include "editor/ultrapool/render/table_painter.h"

#include <QPainter>
#include <QtMath>
#include <span>

namespace triptych::ultrapool {
namespace {

constexpr QSize kStandardSize(560, 420);
constexpr double kFrameSeconds = 0.04;
/// Before each shot its arrow shows for this long.
constexpr double kAimSeconds = 0.5;
constexpr double kLongestArrowCells = 4;
constexpr QColor kBackdrop(0x14, 0x16, 0x1c);

/// The table in one frame. Only the balls that have changed since the shot began are kept, so that a long game on a
/// crowded table takes little memory.
struct Moment {
    std::shared_ptr<const Balls> atShot;
    std::map<size_t, BallState> changed;
    std::map<int, BlockState> blocks;
    std::optional<Shot> aim;
};

std::vector<Moment> momentsOf(const ShotsToShow& shown, const AnimationOptions& options) {
    std::vector<Moment> moments;
    const auto goesOn = [&] {
        return std::ssize(moments) <= limits::kAnimationFrames && !options.stop.stop_requested();
    };
    auto balls = std::make_shared<const Balls>(shown.start);
    for (size_t nth = 0; nth < shown.shots.size() && goesOn(); ++nth) {
        const Shot& shot = shown.shots[nth];
        moments.insert(moments.end(), nth == 0 ? 1 : qCeil(kAimSeconds / options.speed / kFrameSeconds),
                       {.atShot = balls, .aim = shot});
        Simulation simulation(shown.layout, *balls, shot, shown.constants);
        for (int frame = 1; !simulation.isStill() && goesOn(); ++frame) {
            while (!simulation.isStill() && simulation.seconds() < frame * kFrameSeconds * options.speed)
                simulation.step();
            Moment& moment = moments.emplace_back(Moment{.atShot = balls, .blocks = simulation.blockStates()});
            for (size_t ball = 0; ball < balls->size(); ++ball) {
                if (simulation.balls()[ball] != (*balls)[ball])
                    moment.changed[ball] = simulation.balls()[ball];
            }
        }
        balls = std::make_shared<const Balls>(simulation.balls());
    }
    moments.push_back({balls});
    return moments;
}

void paintShotArrow(QPainter& painter, const BallState& ball, QPointF velocity, double topSpeed, double cell) {
    const double speed = lengthOf(velocity);
    if (speed <= 0)
        return;
    const QPointF way = velocity / speed;
    const QPointF side(-way.y(), way.x());
    const double length = 0.8 + kLongestArrowCells * std::min(speed / topSpeed, 1.0);
    const QPointF tail = (ball.position + way * (ball.radius + 0.15)) * cell;
    const QPointF tip = tail + way * length * cell;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, std::max(cell / 9, 1.5), Qt::SolidLine, Qt::RoundCap));
    for (const QPointF from : {tail, tip - (way * 0.45 + side * 0.3) * cell, tip - (way * 0.45 - side * 0.3) * cell})
        painter.drawLine(from, tip);
}

} // namespace

Result<ShotsToShow> withComputerGame(ShotsToShow table, const GamePosition& opening, quint32 seed,
                                     const std::stop_token& stop) {
    const std::optional<GameRecord> game =
        playGame({.layout = table.layout, .constants = table.constants, .opening = &opening, .seeds = {seed}}, {stop});
    if (!game || game->shots.empty())
        return failure(Tr::tr("A game needs the balls of two players at least."));
    table.start = opening.balls;
    table.shots = game->shots;
    return table;
}

Result<PreparedExport> prepareShotAnimation(const ShotsToShow& shown, const AnimationOptions& options,
                                            const QString& path) {
    const QRect cells = shown.layout->cells().bounds();
    const QSizeF withRails = QSizeF(cells.size()) + 2 * QSizeF(kRailWidth, kRailWidth);
    const QSize size = options.sizeFor(withRails, kStandardSize);
    const double cell = std::min(size.width() / withRails.width(), size.height() / withRails.height());
    const QSizeF spare = size - QSizeF(cells.size()) * cell;
    const QPoint corner = QPointF(spare.width() / 2, spare.height() / 2).toPoint();

    TablePainter tables;
    tables.setSkin(shown.skin);
    QImage cloth(size, QImage::Format_RGB32);
    cloth.fill(kBackdrop);
    QPainter clothPainter(&cloth);
    clothPainter.translate(corner);
    tables.paintRailsAndCloth(clothPainter, cells.size(), cell);
    clothPainter.end();

    const std::vector<Moment> moments = momentsOf(shown, options);
    const auto draw = [&](qsizetype frame) {
        const Moment& moment = moments[frame];
        QImage picture = cloth;
        QPainter painter(&picture);
        painter.translate(corner);
        tables.paintBlocks(painter, *shown.layout, cells, cell, moment.blocks);
        for (size_t index = 0; index < moment.atShot->size(); ++index) {
            const BallState& ball = moment.changed.contains(index) ? moment.changed.at(index) : (*moment.atShot)[index];
            if (!ball.pocketed)
                tables.paintBallInPlay(painter, ball, cell);
        }
        if (moment.aim)
            paintShotArrow(painter, (*moment.atShot)[moment.aim->ball], moment.aim->velocity, shown.constants.topSpeed,
                           cell);
        painter.end();
        return picture;
    };
    const QString subject = Tr::tr("%n shot(s)", nullptr, static_cast<int>(shown.shots.size()));
    return prepareGif({size, std::ssize(moments), kFrameSeconds, draw, subject}, path, options.stop);
}

ShareOffer shotAnimationOffer(const Match& match, std::shared_ptr<const Skin> skin) {
    const ShotsToShow table{match.layout(), match.constants(), std::move(skin)};
    const std::vector<Match::Turn>& turns = match.turns();
    ShareOffer offer{gifFormat()};
    std::vector<ShotsToShow> played;
    const auto addFrom = [&](size_t first, const QString& subject) {
        ShotsToShow& shown = played.emplace_back(table);
        shown.start = turns[first].from.balls;
        std::ranges::transform(std::span(turns).subspan(first), std::back_inserter(shown.shots), &Match::Turn::shot);
        offer.subjects << subject;
    };
    if (!turns.empty())
        addFrom(turns.size() - 1, Tr::tr("The last shot"));
    if (turns.size() > 1)
        addFrom(0, Tr::tr("The game so far"));
    offer.subjects << Tr::tr("A game of the computer's");
    offer.prepare = [table, played, opening = turns.empty() ? match.position() : turns.front().from](
                        const ShareChoices& choices, const QString& path) {
        const Result<ShotsToShow> shown = choices.subject < std::ssize(played)
                                              ? played[choices.subject]
                                              : withComputerGame(table, opening, 1, choices.animation.stop);
        return shown.and_then(
            [&](const ShotsToShow& shots) { return prepareShotAnimation(shots, choices.animation, path); });
    };
    return offer;
}

} // namespace triptych::ultrapool
