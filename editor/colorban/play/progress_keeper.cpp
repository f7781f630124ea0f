#include "editor/colorban/play/progress_keeper.h"

namespace triptych::colorban {
namespace {

constexpr int kKeepingMilliseconds = 500;

LevelProgress progressOfCurrent(const CollectionDocument& document) {
    return {ProgressStore::instance(), document.map() ? document.level().board : Board(), document.level().game};
}

} // namespace

ProgressKeeper::ProgressKeeper(PlayDriver& driver, QObject* parent)
    : QObject(parent), m_driver(driver), m_level(progressOfCurrent(driver.document())), m_bests(m_level.bests()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(kKeepingMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &ProgressKeeper::keepGame);
    resume();
    connect(&driver, &PlayDriver::levelFollowed, this, &ProgressKeeper::followLevel);
    connect(&driver, &PlayDriver::played, this, &ProgressKeeper::notePlay);
}

void ProgressKeeper::reread() {
    m_bests = m_level.bests();
    emit changed();
}

void ProgressKeeper::followLevel(bool isAnother) {
    LevelProgress now = progressOfCurrent(m_driver.document());
    if (now.key() == m_level.key() && !isAnother)
        return;
    keepGame();
    m_level = std::move(now);
    m_gain = {};
    reread();
    if (isAnother)
        resume();
}

void ProgressKeeper::resume() {
    const SavedGame game = m_level.game();
    if (game.letters.isEmpty())
        return;
    m_driver.resume(game.letters, game.place);
    m_unkept.reset();
    if (m_driver.place() > 0)
        m_driver.tell({tr("Your game goes on where you left it. Shift+F5 restarts."), Tone::Accent});
}

void ProgressKeeper::notePlay() {
    const CollectionDocument& document = m_driver.document();
    // What is played in the middle of a drag is not played on the level.
    if (document.shownBoard() != document.level().board)
        return;
    const PlayTest& test = m_driver.test();
    m_gain = {};
    if (m_driver.isOver()) {
        m_gain = m_level.recordWin(test.play());
        m_unkept = SavedGame();
        keepGame();
        reread();
        return;
    }
    m_unkept = SavedGame{movesText(test.line(), test.movers(), {}), test.place()};
    if (!m_pause.isActive())
        m_pause.start();
}

void ProgressKeeper::keepGame() {
    if (const std::optional<SavedGame> game = std::exchange(m_unkept, std::nullopt))
        m_level.keepGame(*game);
}

} // namespace triptych::colorban
