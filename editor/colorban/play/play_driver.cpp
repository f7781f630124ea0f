#include "editor/colorban/play/play_driver.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/solver/store/judge.h"

namespace triptych::colorban {
namespace {

constexpr int kWatchingMilliseconds = 170;
constexpr int kWalkingMilliseconds = 55;

} // namespace

PlayDriver::PlayDriver(CollectionDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_test.place() + 1 >= m_test.length())
            m_timer.stop();
        goTo(m_test.place() + 1);
    });
    document.onChange(Change::AllButDrags | Change::Shown, this, &PlayDriver::followChange);
    followLevel();
}

void PlayDriver::followChange(const Change& change) {
    if (change.has(Change::AnotherLevel)) {
        m_timer.stop();
        m_test = {};
        m_playpath = -1;
        m_given = false;
    }
    const Map* map = m_document.map();
    if (change.has(Change::Shown) || m_multiplayer != (map && map->isMultiplayer()))
        followLevel();
    if (m_playpath < 0 || !change.has(Change::AllButDrags))
        return;
    // Turning the map turns its playpaths; after any other change of them, the line is no longer one.
    const QByteArrayList stored = storedMoves(m_document.snapshot(), m_document.current());
    if (stored.value(m_playpath) == m_loadedMoves)
        return;
    if (stored.value(m_playpath).size() == m_loadedMoves.size()) {
        const int place = m_test.place();
        loadPlaypath(m_playpath);
        seek(place);
    } else {
        m_playpath = -1;
        emit changed();
    }
}

void PlayDriver::followLevel() {
    m_multiplayer = m_document.map() && m_document.map()->isMultiplayer();
    m_test.setLevel(m_document.shownBoard(), m_document.level().game, m_multiplayer);
    announce();
}

Notice PlayDriver::noticeOf(const Refusal& refusal) const {
    const Dress& dress = m_document.look().dress;
    return {explain(refusal, [&](Breed breed) { return dress.label(breed); }), Tone::Warning, refusal.place};
}

void PlayDriver::announce() {
    m_notice = {};
    if (const std::optional<PlayTest::Stop>& stop = m_test.stop()) {
        m_notice = stop->refusal ? noticeOf(*stop->refusal) : Notice{tr("Its hero is no longer on the map.")};
        m_notice.text = tr("The moves stop at move %1. %2").arg(QString::number(stop->move), m_notice.text);
    }
    emit moved();
    emit changed();
}

void PlayDriver::tell(Notice notice) {
    m_notice = std::move(notice);
    emit changed();
}

void PlayDriver::takeLine(const Moves& moves, int playpath, bool given) {
    m_timer.stop();
    m_playpath = playpath;
    m_given = given;
    m_test.setLine(moves);
    announce();
}

void PlayDriver::loadPlaypath(int playpath) {
    m_loadedMoves = storedMoves(m_document.snapshot(), m_document.current()).value(playpath);
    const ReadMoves read = readMoves(m_loadedMoves, m_test.movers(), m_document.map()->isPlain());
    takeLine(read.moves, playpath, true);
    if (!read.whole && !m_test.stop())
        tell({tr("Move %1 cannot be read, so the playpath ends before it.").arg(read.moves.size() + 1)});
}

bool PlayDriver::load(const QByteArray& moves) {
    const ReadMoves read = readMoves(moves, m_test.movers(), true);
    if (read.moves.empty())
        return false;
    takeLine(read.moves, -1, true);
    if (!read.whole && !m_test.stop())
        tell({tr("Move %1 cannot be read, so the playpath ends before it.").arg(read.moves.size() + 1)});
    return true;
}

void PlayDriver::clear() {
    takeLine({}, -1, false);
}

void PlayDriver::press(Direction direction) {
    pause();
    const int place = m_test.place();
    if (m_test.hero() == Engine::kNobody) {
        tell({tr("There is no hero to move.")});
        return;
    }
    const bool leavesLine = !m_test.isNext({m_test.hero(), direction});
    if (const std::optional<Refusal> refusal = m_test.move(direction)) {
        tell(noticeOf(*refusal));
        return;
    }
    if (leavesLine) {
        m_playpath = -1;
        m_given = false;
    }
    const std::span<const Step> steps = m_test.play().stepsOfMove(place);
    emit stepped({steps.begin(), steps.end()}, true);
    announce();
}

void PlayDriver::selectHero(int hero) {
    m_test.selectHero(hero);
    emit changed();
}

void PlayDriver::selectNextHero(int step) {
    m_test.selectNextHero(step);
    emit changed();
}

void PlayDriver::walkTo(QPoint cell) {
    if (m_test.hero() == Engine::kNobody)
        return;
    const QPoint step = cell - m_test.engine().pointOf(m_test.engine().positions()[m_test.hero()]);
    if (step.manhattanLength() == 1)
        press(*std::ranges::find(kDirections, step, stepOf));
    else
        follow(walkRoute(m_test.engine(), m_test.hero(), cell), tr("The hero cannot walk there."), cell);
}

void PlayDriver::pushTo(int box, QPoint cell) {
    if (!onlyPushes(m_test.engine().game())) {
        tell({tr("Boxes can be dragged only in games where they are pushed and nothing else.")});
        return;
    }
    // The selected hero has the first try.
    std::vector<int> heroes(m_test.engine().heroes().begin(), m_test.engine().heroes().end());
    std::ranges::stable_partition(heroes, [this](int hero) { return hero == m_test.hero(); });
    std::optional<Moves> route;
    for (const int hero : heroes)
        route = route ? route : pushRoute(m_test.engine(), hero, box, cell);
    follow(route, tr("No way was found to push the box there."), cell);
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
    m_timer.start(kWalkingMilliseconds);
    emit changed();
}

void PlayDriver::seek(int place) {
    m_timer.stop();
    goTo(place);
}

void PlayDriver::goTo(int place) {
    const int from = m_test.place();
    place = std::clamp(place, 0, m_test.length());
    const auto tellStep = [this](int move, bool forward) {
        const std::span<const Step> steps = m_test.play().stepsOfMove(move);
        emit stepped({steps.begin(), steps.end()}, forward);
    };
    if (place == from - 1)
        tellStep(place, false);
    m_test.seek(place);
    if (place == from + 1)
        tellStep(from, true);
    announce();
}

void PlayDriver::run() {
    if (m_test.length() == 0)
        return;
    if (m_test.place() == m_test.length())
        goTo(0);
    m_timer.start(kWatchingMilliseconds);
    emit changed();
}

void PlayDriver::pause() {
    if (!isRunning())
        return;
    m_timer.stop();
    emit changed();
}

} // namespace triptych::colorban
