#include "core/colorban/checks/checks.h"

#include "core/colorban/checks/map_checks.h"
#include "core/colorban/checks/old_format_check.h"
#include "core/colorban/checks/player_checks.h"
#include "core/colorban/checks/shown_problems.h"
#include "core/colorban/identity/level_key.h"
#include "core/colorban/levels/reference_limit.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Examined examine(const CollectionSnapshot& snapshot, int index, Words words) {
    const Map& map = snapshot.collection().map(index);
    return {snapshot, index, map, snapshot.level(index), map.borrowsBoard() ? WrittenBoard() : readBoard(map), words};
}

void checkSettings(const Examined& examined, Problems& problems) {
    const Map& map = examined.map;
    const Level& level = examined.level;
    if (const KeyValue* album = findKey(map.settings, "context_akey"); album && !level.gameFault.isEmpty())
        problems.push_back(error("unknown-album", level.gameFault, album->line.span));
    if (map.borrowsBoard() && !level.boardFault.isEmpty())
        problems.push_back(pastLimit(error("bad-reference", level.boardFault, findKey(map.settings, "akey")->line.span),
                                     level.boardFault.contains(tooManyReferences())));
    for (const KeyValue& keyValue : map.settings) {
        if (!map.borrowsBoard() && isBoardKey(keyValue.key) && keyValue.key != "context_akey")
            problems.push_back(warning("half-reference", Tr::tr("A reference needs :::akey too."), keyValue.line.span));
    }
}

/// Two plain boards with only blank lines between them, which together make one closed room.
void checkSplit(const Examined& examined, Problems& problems) {
    const Collection& collection = examined.snapshot.collection();
    const Map& map = examined.map;
    if (!map.isPlain() || examined.index + 1 == collection.size() || !trimmed(map.bytes, map.notes).isEmpty())
        return;
    const Map& next = collection.map(examined.index + 1);
    const auto hasHero = [](const Board& board) {
        return std::ranges::any_of(moversOf(board), [](const Mover& mover) { return mover.breed.race == Race::Hero; });
    };
    const Grid<quint8> inPlay = cellsInPlay(examined.level.board);
    if (!next.isPlain() || next.placement.board.begin > 0 || inPlay.isEmpty() ||
        std::ranges::count(inPlay.row(inPlay.height() - 1), 1) == 0)
        return;
    if (hasHero(examined.level.board) != hasHero(readBoard(next).board))
        problems.push_back(warning("split-board",
                                   examined.words.say(Tr::tr("This blank line cuts a board into two maps. Remove it."),
                                                      Tr::tr("This blank line cuts a level in two. Remove it.")),
                                   map.notes, {}, {Fix::of(Tr::tr("Join the two boards"), {{map.notes, {}}})}));
}

/// A line that starts as a row, right between two plain boards.
void checkSpoiltRow(const Examined& examined, Problems& problems) {
    const Collection& collection = examined.snapshot.collection();
    const int next = examined.index + 1;
    if (!examined.map.isPlain() || next == collection.size() || !collection.map(next).isPlain())
        return;
    const qsizetype end = examined.map.rows.back().next;
    const QByteArray between =
        examined.map.bytes.mid(end) + collection.map(next).bytes.left(collection.map(next).placement.board.begin);
    if (between.trimmed().startsWith('#') && lineAt(between, 0).next == between.size())
        problems.push_back(warning("split-board",
                                   Tr::tr("This line has something that no row can have, so it cuts the board in two."),
                                   Span::at(end)));
}

Problems checkExamined(const Examined& examined, DressChecker& dresses, const std::stop_token& stop) {
    Problems problems = examined.map.problems;
    append(problems, examined.written.problems);
    checkSettings(examined, problems);
    if (examined.level.boardFault.isEmpty()) {
        checkSplit(examined, problems);
        checkSpoiltRow(examined, problems);
        append(problems, checkBoard(examined));
        append(problems, dresses.check(examined));
    }
    if (examined.level.fault().isEmpty())
        append(problems, checkPlaypaths(examined, stop));
    return problems;
}

/// Finds what a map has in common with an earlier one.
class Twins {
public:
    void check(const Examined& examined, Problems& problems) {
        const int index = examined.index;
        const QString key = examined.snapshot.collection().keyOf(index);
        if (const int first = m_keys.value(key, -1); first >= 0) {
            const auto rename = [key](const Collection& collection, int map) {
                int number = 2;
                while (collection.indexOfKey(key + '_' + QString::number(number)) >= 0)
                    ++number;
                return setMapKey(collection, map, key + '_' + QString::number(number));
            };
            problems.push_back(warning("duplicate-key", Tr::tr("Map %1 has the key “%2” too.").arg(first + 1).arg(key),
                                       examined.map.firstLine(), {}, {examined.fix(Tr::tr("Number the key"), rename)}));
        } else {
            m_keys.insert(key, index);
        }
        // A map that borrows its board is meant to repeat it.
        if (!examined.map.borrowsBoard() && examined.level.fault().isEmpty())
            checkLevel(examined, problems);
    }

private:
    void checkLevel(const Examined& examined, Problems& problems) {
        const QByteArray digest = identityOf(examined.level.board, examined.level.game).digest;
        if (const int first = m_levels.value(digest, -1); first >= 0)
            problems.push_back(warning(
                "duplicate-level",
                examined.words.say(Tr::tr("This plays the same as map %1."), Tr::tr("This plays the same as level %1."))
                    .arg(numberAndTitle(examined.snapshot.collection(), first)),
                examined.map.firstLine()));
        else if (!digest.isEmpty())
            m_levels.insert(digest, examined.index);
    }

    QHash<QString, int> m_keys;
    QHash<QByteArray, int> m_levels;
};

/// Drops what goes beyond a file's share of one kind, and says so once for each kind.
void ration(Problems& problems, QHash<QString, int>& counts) {
    constexpr int kMostInFile = limits::kProblemsOfAKind * limits::kProblemsOfAKind;
    Problems kept;
    for (Problem& problem : problems) {
        const int count = ++counts[problem.code];
        if (count == kMostInFile + 1)
            kept.push_back(warning("too-many",
                                   Tr::tr("After the limit of %1, no more problems of the kind “%2” are listed.")
                                       .arg(kMostInFile)
                                       .arg(problem.code),
                                   problem.span));
        else if (count <= kMostInFile)
            kept.push_back(std::move(problem));
    }
    problems = std::move(kept);
}

} // namespace

Fix Examined::fix(const QString& label, const std::function<Edits(const Collection&, int)>& change) const {
    return {label, [collection = snapshot.collection(), index = index, change] {
                Edits edits = change(collection, index);
                for (Edit& edit : edits)
                    edit.span = edit.span.shifted(-collection.spanOf(index).begin);
                return edits;
            }};
}

Problems check(const CollectionSnapshot& snapshot, const std::stop_token& stop) {
    const Collection& collection = snapshot.collection();
    if (const std::optional<Problem> oldFormat = checkOldFormat(snapshot))
        return {*oldFormat};
    Problems problems = checkEnvelope(snapshot);
    append(problems, checkFileForPlayer(snapshot));
    if (collection.size() == 0 && (!collection.envelope()->exists() || snapshot.path().contains("/collections/")))
        problems.push_back(
            warning("no-maps",
                    wordsOf(snapshot).say(Tr::tr("This file holds no map."), Tr::tr("This file holds no level.")), {}));
    DressChecker dresses;
    Twins twins;
    const Words words = wordsOf(snapshot);
    QHash<QString, int> counts;
    for (int index = 0; index < collection.size() && !stop.stop_requested(); ++index) {
        const Examined examined = examine(snapshot, index, words);
        Problems own = checkExamined(examined, dresses, stop);
        twins.check(examined, own);
        ration(own, counts);
        append(problems, collection.placed(index, std::move(own)));
    }
    return problems;
}

} // namespace triptych::colorban
