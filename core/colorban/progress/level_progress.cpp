#include "core/colorban/progress/level_progress.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/progress/progress_key.h"

namespace triptych::colorban {
namespace {

const QString kBookmarksRecord = QStringLiteral("bookmarks");

} // namespace

SavedGame SavedGame::of(const Record& record) {
    const qsizetype gap = record.value.indexOf(' ');
    return gap < 0 ? SavedGame() : SavedGame{record.value.sliced(gap + 1), record.value.first(gap).toInt()};
}

LevelProgress::LevelProgress(ProgressStore& store, const Board& board, const Game& game)
    : m_store(&store), m_key(progressKey(board, game)), m_movers(moversOf(board)) {}

std::optional<BestWins> LevelProgress::bests() const {
    const Record moves = m_store->find(kBestRecord, m_key);
    const Record pushes = moves.score ? m_store->find(kFewestPushesRecord, m_key) : Record();
    if (!moves.score)
        return std::nullopt;
    const Win byMoves{moves.value, static_cast<int>(*moves.score), static_cast<int>(moves.tieBreak)};
    return BestWins{byMoves, pushes.score
                                 ? Win{pushes.value, static_cast<int>(pushes.tieBreak), static_cast<int>(*pushes.score)}
                                 : byMoves};
}

Gain LevelProgress::recordWin(const Play& play) const {
    if (!play.isWon() || play.moves().empty())
        return {};
    const std::optional<BestWins> before = bests();
    const int moves = play.counts().moves;
    const int pushes = play.counts().interactions;
    const QByteArray letters = movesText(play, m_movers);
    m_store->keep(kBestRecord, m_key, {letters, moves, pushes});
    m_store->keep(kFewestPushesRecord, m_key, {letters, pushes, moves});
    if (!before)
        return {.isFirst = true};
    return {.hasFewerMoves = std::pair(moves, pushes) < std::pair(before->byMoves.moves, before->byMoves.pushes),
            .hasFewerPushes = std::pair(pushes, moves) < std::pair(before->byPushes.pushes, before->byPushes.moves)};
}

SavedGame LevelProgress::game() const {
    return SavedGame::of(m_store->find(kGameRecord, m_key));
}

void LevelProgress::keepGame(const SavedGame& game) const {
    m_store->keep(kGameRecord, m_key,
                  {game.letters.isEmpty() ? QByteArray() : QByteArray::number(game.place) + ' ' + game.letters});
}

QByteArrayList LevelProgress::bookmarks() const {
    QByteArrayList lines = m_store->find(kBookmarksRecord, m_key).value.split('\n');
    lines.removeAll(QByteArray());
    return lines;
}

void LevelProgress::addBookmark(const QByteArray& letters) const {
    QByteArrayList lines = bookmarks();
    lines.removeAll(letters);
    lines << letters;
    m_store->keep(kBookmarksRecord, m_key, {lines.last(std::min<qsizetype>(lines.size(), kMostBookmarks)).join('\n')});
}

void LevelProgress::clearBookmarks() const {
    m_store->keep(kBookmarksRecord, m_key, {});
}

} // namespace triptych::colorban
