#include "core/colorban/authoring/collection_edits.h"

#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/convert/convert.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDirIterator>
#include <numeric>

namespace triptych::colorban {
namespace {

constexpr QSize kRoomSize(9, 7);

std::vector<int> run(int first, qsizetype count) {
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), first);
    return indexes;
}

std::vector<int> afterInsertion(int size, int position, qsizetype count) {
    std::vector<int> indexes = run(0, size);
    for (int& index : indexes)
        index += index >= position ? static_cast<int>(count) : 0;
    return indexes;
}

void mend(EditSequence& sequence, const CollectionSnapshot& before, const std::vector<int>& newIndexes) {
    sequence.apply(mendReferences(before, sequence.collection(), [&](int old) { return newIndexes[old]; }));
}

Result<Rearrangement> finished(const EditSequence& sequence, std::vector<int> newIndexes, std::vector<int> placed) {
    return sequence.edits().map(
        [&](const Edits& edits) { return Rearrangement{edits, std::move(newIndexes), std::move(placed)}; });
}

/// Writes the board out for each map that stays while the one that it borrows from goes.
Edits keptLoans(const CollectionSnapshot& snapshot, const std::vector<int>& newIndexes) {
    Edits edits;
    for (int index = 0; index < snapshot.collection().size(); ++index) {
        if (newIndexes[index] < 0 || !snapshot.collection().map(index).borrowsBoard())
            continue;
        const Result<MapAddress> lender = snapshot.referredTo(index);
        const Level level = snapshot.level(index);
        if (lender && lender->inOwnFile && newIndexes[lender->index] < 0 && level.boardFault.isEmpty())
            append(edits, replaceReference(snapshot.collection(), index, level.board));
    }
    return edits;
}

Collection levelsIn(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    if (const auto slc = readSlc({Text(bytes), {.byteOrderMark = true}}); looksLikeSlc(bytes) && slc)
        return Collection(Text(importSlc(*slc)));
    Collection collection{Text(bytes)};
    const std::optional<Grid<Cell>> rows = collection.size() == 0 ? readFragment(text) : std::nullopt;
    return rows ? Collection(Text(mapText({{*rows}}, true))) : collection;
}

bool isLeftBehind(const CollectionSnapshot& other, int index, const QString& identity,
                  const std::vector<int>& newIndexes) {
    const Map& map = other.collection().map(index);
    const Result<MapAddress> lender = map.borrowsBoard() ? other.referredTo(index) : failure({});
    if (!lender || fileIdentity(lender->path) != identity)
        return false;
    const bool byKey = findKey(map.settings, "mkey") && !lender->collection.map(lender->index).key.isEmpty();
    return byKey ? newIndexes[lender->index] < 0 : newIndexes[lender->index] != lender->index;
}

Text starter(bool plain) {
    Board board = emptyRoom(kRoomSize);
    const int colour = plain ? kBlack : 1;
    board.cells[{2, 3}] = Cell().with(Breed::of(Race::Hero, colour));
    board.cells[{4, 3}] = Cell().with(Breed::of(Race::Box, colour));
    board.cells[{6, 3}] = Cell().with(Breed::of(Race::Target, colour));
    return Text(mapText({board, {{"title", Tr::tr("First map")}}}, plain));
}

} // namespace

Result<Rearrangement> inserted(const EditSequence& sequence, int position, int count) {
    return finished(sequence, afterInsertion(std::max(sequence.collection().size() - count, 0), position, count),
                    run(position, count));
}

void insertMended(EditSequence& sequence, int position, const Collection& source) {
    const CollectionSnapshot before = sequence.snapshot();
    sequence.apply(insertMaps(before.collection(), position, source, run(0, source.size())));
    if (sequence.collection().size() != before.collection().size() + source.size())
        sequence.apply(failure(Tr::tr("The text round this place would swallow the new maps. Problems says why.")));
    else
        mend(sequence, before, afterInsertion(before.collection().size(), position, source.size()));
}

Result<Rearrangement> addRoom(const CollectionSnapshot& snapshot, int position) {
    const Collection& collection = snapshot.collection();
    const bool plain = collection.size() > 0 && collection.map(std::max(position - 1, 0)).isPlain();
    EditSequence sequence(snapshot);
    insertMended(sequence, position, Collection(Text(mapText({emptyRoom(kRoomSize)}, plain))));
    return inserted(sequence, position, 1);
}

Result<Rearrangement> duplicateMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    const Collection& collection = snapshot.collection();
    const int position = indexes.back() + 1;
    const qsizetype count = std::ssize(indexes);
    EditSequence sequence(snapshot);
    sequence.apply(insertMaps(collection, position, collection, indexes));
    const std::vector<int> newIndexes = afterInsertion(collection.size(), position, count);
    mend(sequence, snapshot, newIndexes);
    // The copy of a borrower must follow its original's mended reference.
    for (int copy = 0; copy < count; ++copy) {
        for (const char* key : {"map_index", "mkey"}) {
            const Collection now = sequence.collection();
            sequence.apply(setMapSetting(now, position + copy, key, now.map(indexes[copy]).setting(key)));
        }
    }
    return finished(sequence, newIndexes, run(position, count));
}

Result<Rearrangement> deleteMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    std::vector<int> newIndexes(snapshot.collection().size());
    for (int old = 0, next = 0; old < std::ssize(newIndexes); ++old)
        newIndexes[old] = std::ranges::binary_search(indexes, old) ? -1 : next++;
    EditSequence sequence(snapshot);
    sequence.apply(keptLoans(snapshot, newIndexes));
    const CollectionSnapshot before = sequence.snapshot();
    sequence.apply(removeMaps(before.collection(), indexes));
    mend(sequence, before, newIndexes);
    return finished(sequence, newIndexes, {});
}

Result<Rearrangement> moveMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, int position) {
    std::vector<int> order = run(0, snapshot.collection().size());
    EditSequence sequence(snapshot);
    const auto move = [&](int from, int to) {
        sequence.apply(moveMap(sequence.collection(), from, to));
        const int old = order[from];
        order.erase(order.begin() + from);
        order.insert(order.begin() + to, old);
    };
    const int above = static_cast<int>(std::ranges::lower_bound(indexes, position) - indexes.begin());
    for (int nth = above - 1; nth >= 0; --nth)
        move(indexes[nth], position - above + nth);
    for (int nth = above; nth < std::ssize(indexes); ++nth)
        move(indexes[nth], position - above + nth);
    std::vector<int> newIndexes(order.size());
    for (int now = 0; now < std::ssize(order); ++now)
        newIndexes[order[now]] = now;
    mend(sequence, snapshot, newIndexes);
    return finished(sequence, newIndexes, run(position - above, std::ssize(indexes)));
}

Result<Rearrangement> pasteMaps(const CollectionSnapshot& snapshot, int position, const QString& text) {
    const CollectionSnapshot source(levelsIn(text), {}, snapshot.files(), {.root = snapshot.root()});
    const int count = source.collection().size();
    if (count == 0)
        return failure(Tr::tr("The clipboard holds no level."));
    EditSequence sequence(snapshot);
    insertMended(sequence, position, source.collection());
    const bool namesGame = source.collection().envelope()->exists();
    for (int index = 0; namesGame && index < count && sequence.collection().size() >= position + count; ++index) {
        const Level level = source.level(index);
        const Level here = sequence.snapshot().level(position + index);
        if (level.gameFault.isEmpty() && (!here.gameFault.isEmpty() || !playAlike(level.game, here.game))) {
            const QString album = bringAlbum(sequence, source, level.album.key);
            sequence.apply(setMapSetting(sequence.collection(), position + index, "context_akey", album));
        }
    }
    return inserted(sequence, position, count);
}

QStringList referencesLeftBehind(const CollectionSnapshot& before, const std::vector<int>& newIndexes,
                                 const std::stop_token& stop) {
    QStringList found;
    if (before.root().isEmpty() || before.path().isEmpty())
        return found;
    Files files = before.files();
    files.setOpenText(before.path(), before.collection().text());
    const QString identity = fileIdentity(before.path());
    QDirIterator paths(before.root() + "/def/albums", gamionFormat().patterns, QDir::Files,
                       QDirIterator::Subdirectories);
    while (paths.hasNext() && !stop.stop_requested()) {
        const QString path = paths.next();
        const Result<Text> text = files.read(path);
        if (!text || fileIdentity(path) == identity || !text->bytes().contains("akey"))
            continue;
        const CollectionSnapshot other(Collection(*text), path, files, {.root = before.root()});
        for (int index = 0; index < other.collection().size(); ++index) {
            if (isLeftBehind(other, index, identity, newIndexes))
                found
                    << Tr::tr("%1, map %2").arg(QDir(before.root()).relativeFilePath(path), QString::number(index + 1));
        }
    }
    found.sort();
    return found;
}

FollowedMap followMap(const Collection& before, const Collection& after, int shown) {
    if (shown < 0 || after.size() == 0)
        return before.size() == 0 && after.size() > 0 ? FollowedMap{0, false} : FollowedMap{-1, shown < 0};
    std::vector<int> changed;
    for (int index = 0; index < after.size(); ++index) {
        if (index >= before.size() || before.sharedMap(index) != after.sharedMap(index))
            changed.push_back(index);
    }
    const bool sameSize = before.size() == after.size();
    if (sameSize && changed.size() == 1)
        return {changed.front(), changed.front() == shown};
    if (shown < after.size() && !std::ranges::binary_search(changed, shown))
        return {shown};
    // A map that has moved may have gained or lost the blank lines after it.
    const QByteArrayView text = QByteArrayView(before.map(shown).bytes).trimmed();
    changed.insert(changed.begin(), std::min(shown, after.size() - 1));
    for (const int index : changed) {
        if (QByteArrayView(after.map(index).bytes).trimmed() == text)
            return {index};
    }
    return {changed.front(), sameSize};
}

Text starterCollection() {
    // The original player would play a collection that names no game as Whirly.
    EditSequence sequence{CollectionSnapshot(Collection(starter(false)))};
    setCollectionAlbum(sequence, kDefaultAlbum);
    return sequence.collection().text();
}

Text starterSokobanCollection() {
    return starter(true);
}

} // namespace triptych::colorban
