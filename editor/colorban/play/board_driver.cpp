#include "editor/colorban/play/board_driver.h"

namespace triptych::colorban {
namespace {

constexpr int kKeyMilliseconds = 90;
constexpr int kWatchingMilliseconds = 170;
/// A long route is walked faster, so that it takes about as long as a short one.
constexpr int kRouteMilliseconds = 1200;
constexpr int kSlowestWalkMilliseconds = 55;
constexpr int kFastestWalkMilliseconds = 12;

} // namespace

BoardDriver::BoardDriver(CollectionDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (place() + 1 >= length())
            m_timer.stop();
        goTo(std::min(place() + 1, length()));
    });
}

void BoardDriver::tell(Notice notice) {
    m_notice = std::move(notice);
    emit changed();
}

void BoardDriver::announce(Notice notice) {
    m_notice = std::move(notice);
    emit moved();
    emit changed();
}

std::vector<int> BoardDriver::heroesInTurn() const {
    std::vector<int> heroes(engine().heroes().begin(), engine().heroes().end());
    std::ranges::rotate(heroes, std::ranges::find(heroes, hero()));
    return heroes;
}

void BoardDriver::selectNextHero(int step) {
    if (const std::vector<int> heroes = heroesInTurn(); !heroes.empty())
        selectHero(heroes[(std::ssize(heroes) + step) % std::ssize(heroes)]);
}

std::vector<QPoint> BoardDriver::reachOf(int box) const {
    QSet<QPoint> cells;
    for (const int each : onlyPushes(engine().game()) ? heroesInTurn() : std::vector<int>()) {
        for (const QPoint cell : boxReach(engine(), each, box, boxMove()))
            cells << cell;
    }
    return {cells.begin(), cells.end()};
}

void BoardDriver::seek(int place) {
    m_timer.stop();
    goTo(std::clamp(place, 0, length()));
}

void BoardDriver::run() {
    if (length() == 0)
        return;
    if (place() == length())
        goTo(0);
    m_isRoute = false;
    m_timer.start(qRound(kWatchingMilliseconds / m_speed));
    emit changed();
}

void BoardDriver::runRoute() {
    m_isRoute = true;
    m_timer.start(std::clamp(kRouteMilliseconds / std::max(length() - place(), 1), kFastestWalkMilliseconds,
                             kSlowestWalkMilliseconds));
    emit changed();
}

void BoardDriver::pause() {
    if (!isRunning())
        return;
    m_timer.stop();
    emit changed();
}

void BoardDriver::settle() {
    if (isRunning() && m_isRoute)
        seek(length());
    pause();
}

void BoardDriver::setSpeed(double speed) {
    m_speed = speed;
    if (isRunning() && !m_isRoute)
        m_timer.setInterval(qRound(kWatchingMilliseconds / m_speed));
}

int BoardDriver::moveMilliseconds() const {
    return isRunning() ? m_timer.interval() : kKeyMilliseconds;
}

} // namespace triptych::colorban
