#include "editor/colorban/play/play_driver.h"

#include "core/colorban/solver/store/judge.h"

namespace triptych::colorban {

PlayDriver::PlayDriver(CollectionDocument& document, QObject* parent) : BoardDriver(document, parent) {
    document.onChange(Change::AllButDrags | Change::Shown, this, &PlayDriver::followChange);
    followLevel();
}

void PlayDriver::followChange(const Change& change) {
    if (change.has(Change::AnotherLevel)) {
        pause();
        m_test = {};
        m_playpath = -1;
        m_given = false;
    }
    const Map* map = document().map();
    if (change.has(Change::Shown) || m_multiplayer != (map && map->isMultiplayer()))
        followLevel();
    if (m_playpath >= 0 && change.has(Change::AllButDrags))
        followPlaypath();
    if (change.has(Change::Text | Change::OtherFiles | Change::AnotherLevel))
        emit levelFollowed(change.has(Change::AnotherLevel));
}

void PlayDriver::followPlaypath() {
    // Turning the map turns its playpaths; after any other change of them, the line is no longer one.
    const QByteArrayList stored = storedMoves(document().snapshot(), document().current());
    if (stored.value(m_playpath) == m_loadedMoves)
        return;
    if (stored.value(m_playpath).size() == m_loadedMoves.size()) {
        const int before = place();
        loadPlaypath(m_playpath);
        seek(before);
    } else {
        m_playpath = -1;
        emit changed();
    }
}

void PlayDriver::followLevel() {
    m_multiplayer = document().map() && document().map()->isMultiplayer();
    m_test.setLevel(document().shownBoard(), document().level().game, m_multiplayer);
    announcePosition();
}

Notice PlayDriver::noticeOf(const Refusal& refusal) const {
    const auto name = [this](Breed breed) { return document().look().dress.label(breed); };
    return {document().isSokoban() ? document().words().explain(refusal) : explain(refusal, name), Tone::Warning,
            refusal.place};
}

void PlayDriver::announcePosition() {
    Notice notice;
    if (const std::optional<PlayTest::Stop>& stop = m_test.stop()) {
        notice = stop->refusal
                     ? noticeOf(*stop->refusal)
                     : Notice{document().say(tr("Its hero is no longer on the map."), tr("The level has no player."))};
        notice.text = tr("The moves stop at move %1. %2").arg(QString::number(stop->move), notice.text);
    }
    announce(notice);
}

void PlayDriver::takeLine(const ReadMoves& read, int playpath, bool given) {
    pause();
    m_playpath = playpath;
    m_given = given;
    m_test.setLine(read.moves);
    announcePosition();
    if (!read.whole && !m_test.stop())
        tell({document()
                  .say(tr("Move %1 cannot be read, so the playpath ends before it."),
                       tr("Move %1 cannot be read, so the moves end before it."))
                  .arg(read.moves.size() + 1)});
}

void PlayDriver::loadPlaypath(int playpath) {
    m_loadedMoves = storedMoves(document().snapshot(), document().current()).value(playpath);
    takeLine(readMoves(m_loadedMoves, movers(), document().map()->isPlain()), playpath, true);
}

bool PlayDriver::load(const QByteArray& moves) {
    const ReadMoves read = readMoves(moves, movers(), true);
    if (!read.moves.empty())
        takeLine(read, -1, true);
    return !read.moves.empty();
}

void PlayDriver::resume(const QByteArray& moves, int place) {
    takeLine(readMoves(moves, movers(), false), -1, false);
    seek(place);
}

void PlayDriver::clear() {
    takeLine({}, -1, false);
}

std::optional<Direction> PlayDriver::facing(int hero) const {
    const Moves& moves = m_test.play().moves();
    const auto last = std::ranges::find(moves.rbegin(), moves.rend(), hero, &Move::hero);
    return last == moves.rend() ? std::nullopt : std::optional(last->direction);
}

void PlayDriver::press(Direction direction, bool /*alone*/) {
    settle();
    if (hero() == Engine::kNobody) {
        tell({document().say(tr("There is no hero to move."), tr("The level has no player."))});
        return;
    }
    const bool leavesLine = !m_test.isNext({hero(), direction});
    if (const std::optional<Refusal> refusal = m_test.move(direction)) {
        tell(noticeOf(*refusal));
        return;
    }
    if (leavesLine) {
        m_playpath = -1;
        m_given = false;
    }
    goTo(place());
}

void PlayDriver::selectHero(int hero) {
    m_test.selectHero(hero);
    emit changed();
}

void PlayDriver::walkTo(QPoint cell) {
    if (hero() == Engine::kNobody)
        return;
    const QPoint step = cell - engine().pointOf(engine().positions()[hero()]);
    if (step.manhattanLength() == 1)
        press(*std::ranges::find(kDirections, step, stepOf));
    else
        follow(walkRoute(engine(), hero(), cell),
               document().say(tr("The hero cannot walk there."), tr("The player cannot walk there.")), cell);
}

void PlayDriver::bringBox(int box, QPoint cell) {
    if (!onlyPushes(engine().game())) {
        tell({tr("Boxes can be dragged only in games where they are pushed and nothing else.")});
        return;
    }
    std::optional<Moves> route;
    for (const int each : heroesInTurn())
        route = route ? route : pushRoute(engine(), each, box, cell);
    follow(route, tr("No way was found to push the box there."), cell);
}

bool PlayDriver::dragBack(int mover, QPoint cell) {
    const std::optional<int> before = m_test.placeBeforeLeaving(mover, cell);
    if (before)
        seek(*before);
    return before.has_value();
}

void PlayDriver::follow(const std::optional<Moves>& route, const QString& otherwise, QPoint cell) {
    pause();
    if (!route)
        tell({otherwise, Tone::Warning, cell});
    if (!route || route->empty())
        return;
    m_playpath = -1;
    m_given = false;
    m_test.queue(*route);
    runRoute();
}

void PlayDriver::goTo(int place) {
    m_test.seek(place);
    if (!m_given)
        emit played();
    announcePosition();
}

} // namespace triptych::colorban
