#include "editor/colorban/play/backward_driver.h"

namespace triptych::colorban {
namespace {

void addWalk(std::vector<BackwardPlay::Stride>& strides, const Moves& walk) {
    for (const Move move : walk)
        strides.push_back({move});
}

} // namespace

BackwardDriver::BackwardDriver(CollectionDocument& document, QObject* parent) : BoardDriver(document, parent) {}

Result<> BackwardDriver::begin(bool keepMoves) {
    const Level& level = document().level();
    if (!onlyPushes(level.game))
        return failure(tr("A map can be designed backward only in games where boxes are pushed and nothing else."));
    const Result<Board> solved = solvedBoard(level.board, level.game);
    if (!solved)
        return failure(solved.error());
    pause();
    BackwardPlay before = std::exchange(m_play, BackwardPlay(*solved, level.game));
    m_hero = engine().heroes().front();
    if (keepMoves && before.movers() == movers()) {
        const int reached = before.place();
        before.seek(0);
        for (const int each : engine().heroes()) {
            if (const QPoint cell = before.engine().pointOf(before.engine().positions()[each]);
                solved->cells.contains(cell))
                m_play.jump(each, cell);
        }
        m_play.queue(before.line());
        m_play.seek(reached);
    }
    announce();
    return {};
}

std::optional<Direction> BackwardDriver::facing(int hero) const {
    for (int index = place() - 1; index >= 0; --index) {
        // One who pulls looks at the box.
        if (const BackwardPlay::Stride& stride = m_play.line()[index]; stride.move.hero == hero)
            return stride.pulls ? opposite(stride.move.direction) : stride.move.direction;
    }
    return std::nullopt;
}

void BackwardDriver::press(Direction direction, bool alone) {
    settle();
    const Move move{m_hero, direction};
    if ((!alone && m_play.queue({{move, true}})) || m_play.queue({{move, false}}))
        goTo(place() + 1);
}

void BackwardDriver::selectHero(int hero) {
    m_hero = hero;
    emit changed();
}

void BackwardDriver::walkTo(QPoint cell) {
    if (m_play.jump(m_hero, cell)) {
        announce();
        return;
    }
    std::vector<BackwardPlay::Stride> strides;
    addWalk(strides, walkRoute(engine(), m_hero, cell).value_or(Moves()));
    if (m_play.queue(strides))
        runRoute();
    else
        tell({document().say(tr("The hero cannot walk there."), tr("The player cannot walk there.")), Tone::Warning,
              cell});
}

void BackwardDriver::bringBox(int box, QPoint cell) {
    for (const int each : heroesInTurn()) {
        std::vector<BackwardPlay::Stride> strides;
        for (const BoxLeg& leg : boxRoute(engine(), each, box, cell, BoxMove::Pull).value_or(std::vector<BoxLeg>())) {
            addWalk(strides, leg.walk);
            strides.push_back({leg.shift, true});
        }
        if (m_play.queue(strides)) {
            m_hero = each;
            runRoute();
            return;
        }
    }
    tell({tr("No way was found to pull the box there."), Tone::Warning, cell});
}

void BackwardDriver::goTo(int place) {
    m_play.seek(place);
    announce();
}

} // namespace triptych::colorban
