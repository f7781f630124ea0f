#include "editor/colorban/document/collection_document.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/checks/checks.h"

namespace triptych::colorban {
namespace {

constexpr int kWatchDelayMilliseconds = 100;

bool showsTheSame(const Dress& one, const Dress& other) {
    return one.key == other.key && one.fields.keys() == other.fields.keys() &&
           std::ranges::equal(one.fields, other.fields, {}, &DressValue::text, &DressValue::text);
}

} // namespace

CollectionDocument::CollectionDocument(DocumentSetup setup, const Collection& collection)
    : Document(std::move(setup)), m_snapshot(collection, path(), files()), m_current(collection.size() > 0 ? 0 : -1),
      m_look{ImageSource::of(m_snapshot)} {
    m_watchSoon.setSingleShot(true);
    m_watchSoon.setInterval(kWatchDelayMilliseconds);
    connect(&m_watchSoon, &QTimer::timeout, this, &CollectionDocument::watchFiles);
    // The check reads the collections that maps borrow from.
    connect(this, &Document::problemsChanged, &m_watchSoon, qOverload<>(&QTimer::start));
    readLevel(true);
}

void CollectionDocument::setChoices(const Choices& choices) {
    if (std::exchange(m_choices, choices) != choices)
        reread();
}

Result<> CollectionDocument::rearrange(const QString& stepName, const Rearranger& change) {
    emit aboutToSwitch();
    const CollectionSnapshot before = m_snapshot;
    return change(before).map([&](const Rearrangement& made) {
        apply(stepName, made.edits);
        if (!made.placed.empty())
            setCurrent(made.placed.front());
        emit rearranged(before, made);
    });
}

void CollectionDocument::setCurrent(int index) {
    if (index == m_current)
        return;
    emit aboutToSwitch();
    m_current = std::min(index, collection().size() - 1);
    readLevel(true);
}

void CollectionDocument::showAlone(const QString& key, bool isGame) {
    emit aboutToSwitch();
    m_current = -1;
    m_aloneKey = key;
    m_aloneIsGame = isGame;
    readLevel(true);
}

Document::Parser CollectionDocument::parser() const {
    return [before = collection()](const Text& text, const Edits& edits) { return before.reparsed(text, edits); };
}

void CollectionDocument::reparse(const Edits& edits) {
    const Collection before = collection();
    const Collection after = parsedAhead<Collection>() ? *parsedAhead<Collection>() : before.reparsed(text(), edits);
    // An album that the file has just been given would be hidden by the user's choice of another.
    if (!m_choices.game.isEmpty() &&
        namedAlbum(before.envelope()->top).text() != namedAlbum(after.envelope()->top).text()) {
        m_choices.game.clear();
        m_snapshot = CollectionSnapshot(after, path(), files(), m_choices);
    }
    m_snapshot = m_snapshot.with(after);
    const FollowedMap followed = followMap(before, after, m_current);
    m_current = followed.index;
    emit mapsChanged();
    readLevel(!followed.isSame);
}

Level CollectionDocument::levelAlone() const {
    const Catalogue& catalogue = m_snapshot.catalogue();
    const Album usual = catalogue.album(m_snapshot.albumKey()).value_or(Album{kDefaultAlbum, {}, kDefaultAlbum});
    const bool isGame = m_aloneIsGame && catalogue.gameKeys().contains(m_aloneKey);
    Level level{showcaseBoard(),
                isGame ? Album{m_aloneKey, m_aloneKey, m_aloneKey} : catalogue.album(m_aloneKey).value_or(usual)};
    const Result<Game> game = catalogue.game(level.album.gameKey);
    level.game = game ? *game : builtInGame(kDefaultAlbum);
    level.gameFault = game ? QString() : game.error();
    return level;
}

void CollectionDocument::readLevel(bool anotherMap) {
    const Game oldGame = m_level.game;
    m_level = m_current < 0 ? levelAlone() : m_snapshot.level(m_current);
    m_cells = packed(m_level.board.cells);
    m_dressList = dressListOf(m_snapshot, site());
    if (anotherMap) {
        m_shown = m_level.board;
        m_inPlay = cellsInPlay(m_shown);
    }
    dressUp(false);
    if (anotherMap)
        emit switched();
    show(m_level.board, anotherMap || m_level.game != oldGame);
    emit levelChanged();
    m_watchSoon.start();
}

void CollectionDocument::preview(const Cells* cells) {
    const Board& own = m_level.board;
    if (!cells) {
        show(own, false);
        return;
    }
    const auto hasWall = [](const Grid<Cell>& grid) { return std::ranges::any_of(grid.cells(), &Cell::hasBlackWall); };
    Board board{unpacked(*cells)};
    board.walled = (own.walled || !hasWall(own.cells)) && hasWall(board.cells);
    show(board, false);
}

void CollectionDocument::show(const Board& board, bool wholly) {
    if (!wholly && board == m_shown)
        return;
    QRect changed;
    if (!wholly && board.walled == m_shown.walled && board.cells.size() == m_shown.cells.size()) {
        // A wall decides what is in play along its whole row.
        changed = changedArea(packed(m_shown.cells), packed(board.cells));
        changed = {0, changed.top(), board.cells.width(), changed.height()};
    }
    m_shown = board;
    m_inPlay = cellsInPlay(m_shown);
    emit shownChanged(changed);
}

void CollectionDocument::showDress(const QString& key) {
    emit aboutToSwitch();
    m_wantedDress = key == m_dressList.shown().key ? QString() : key;
    dressUp(false);
    emit levelChanged();
}

void CollectionDocument::setBuiltInSkin(const QString& skin, bool only) {
    m_look.imageSource.skin = skin;
    m_look.imageSource.builtInOnly = only;
    dressUp(true);
    emit levelChanged();
}

void CollectionDocument::dressUp(bool force) {
    const int wanted = m_dressList.indexOf(m_wantedDress);
    const Dress& dress = wanted < 0 ? m_dressList.shown() : m_dressList.dresses[wanted];
    if (!showsTheSame(std::exchange(m_look.dress, dress), dress) || force)
        emit lookChanged();
}

Document::Checker CollectionDocument::checker() const {
    return [snapshot = m_snapshot](const std::stop_token& stop) { return colorban::check(snapshot, stop); };
}

void CollectionDocument::rereadSurroundings() {
    emit aboutToChange();
    m_snapshot = CollectionSnapshot(collection(), path(), files(), m_choices);
    m_look.imageSource = {m_snapshot.root(), m_snapshot.path(), m_look.imageSource.skin,
                          m_look.imageSource.builtInOnly};
    readLevel(false);
    dressUp(true);
}

void CollectionDocument::reread() {
    rereadSurroundings();
    recheck();
    emit surroundingsChanged();
}

void CollectionDocument::watchFiles() {
    QStringList paths = m_snapshot.dependencies() + m_look.imageSource.cache->files();
    for (const Dress& dress : m_dressList.dresses) {
        for (const Picture& picture : dress.picturesOf(m_level.board))
            paths << m_look.imageSource.fileOf(picture);
    }
    paths.removeDuplicates();
    paths.removeAll(m_snapshot.path());
    workspace().watch(&m_watchSoon, paths, [this] { reread(); });
}

} // namespace triptych::colorban
