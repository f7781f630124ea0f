#include "core/colorban/authoring/collection_edits.h"

#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/authoring/map_order.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDirIterator>
#include <numeric>

namespace triptych::colorban {
namespace {

/// A new map has room for a small puzzle, and fits the canvas at a comfortable size.
constexpr QSize kRoomSize(9, 7);

std::vector<int> consecutiveIndexes(int first, qsizetype count) {
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), first);
    return indexes;
}

std::vector<int> afterInsertion(int size, int position, qsizetype count) {
    std::vector<int> indexes = consecutiveIndexes(0, size);
    for (int& index : indexes)
        index += index >= position ? static_cast<int>(count) : 0;
    return indexes;
}

void applyReferenceMends(EditSequence& sequence, const CollectionSnapshot& before, const std::vector<int>& newIndexes) {
    sequence.apply(mendReferences(before, sequence.collection(), [&](int old) { return newIndexes[old]; }));
}

Result<Rearrangement> finished(const EditSequence& sequence, std::vector<int> newIndexes, std::vector<int> placed) {
    return sequence.edits().map(
        [&](const Edits& edits) { return Rearrangement{edits, std::move(newIndexes), std::move(placed)}; });
}

/// Gives its own copy of the board to each map that stays, and borrows from one that is deleted.
Edits copiesForBorrowers(const CollectionSnapshot& snapshot, const std::vector<int>& newIndexes) {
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

/// Makes each pasted map that would be played under other rules here name the album that it came with.
void keepGames(EditSequence& sequence, int position, const CollectionSnapshot& source) {
    QHash<QString, QString> broughtAlbums;
    std::vector<std::pair<int, QString>> albumOfMap;
    for (int index = 0; index < source.collection().size() && position + index < sequence.collection().size();
         ++index) {
        const Level level = source.level(index);
        const Level here = sequence.snapshot().level(position + index);
        if (!level.gameFault.isEmpty() || (here.gameFault.isEmpty() && playAlike(level.game, here.game)))
            continue;
        if (!broughtAlbums.contains(level.album.key))
            broughtAlbums.insert(level.album.key, bringAlbum(sequence, source, level.album.key));
        albumOfMap.emplace_back(position + index, broughtAlbums[level.album.key]);
    }
    // One step for all maps, since each step parses again.
    Edits edits;
    for (const auto& [index, album] : albumOfMap)
        append(edits, setMapSetting(sequence.collection(), index, "context_akey", album));
    sequence.apply(edits);
}

/// Defines each album that these maps name, if the original player would halt without that.
void defineAlbumsOf(EditSequence& sequence, int position, int count) {
    QSet<QString> seen;
    for (int index = position; index < std::min(position + count, sequence.collection().size()); ++index) {
        const QString key = sequence.collection().map(index).setting("context_akey");
        if (key.isEmpty() || seen.contains(key))
            continue;
        seen << key;
        if (sequence.snapshot().catalogue().album(key) && !playerHasAlbum(sequence.snapshot(), key))
            defineForPlayer(sequence, key);
    }
}

/// Gives the images beside the collection that every map shows, by their fields. Only a map's own dress can name such
/// an image, so a new map does not have them by itself.
QMap<QString, QString> imagesOfAllMaps(const CollectionSnapshot& snapshot) {
    QMap<QString, QString> common;
    for (int index = 0; index < snapshot.collection().size() && (index == 0 || !common.isEmpty()); ++index) {
        const Dress shown = dressListOf(snapshot, {index, snapshot.level(index).album}).shown();
        for (const QString& field : index == 0 ? shown.fields.keys() : QStringList()) {
            const bool isOfBreed = field.startsWith(dress_field::kImagePrefix) && Breed::named(field.section('.', -1));
            if ((isOfBreed || field == dress_field::kBoardImage) && shown.text(field).startsWith("//"))
                common.insert(field, shown.text(field));
        }
        common.removeIf(
            [&](const QMap<QString, QString>::iterator& image) { return shown.text(image.key()) != *image; });
    }
    return common;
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
    return Text(mapText({board, {{"title", plain ? Tr::tr("First level") : Tr::tr("First map")}}}, plain));
}

} // namespace

Result<Rearrangement> inserted(const EditSequence& sequence, int position, int count) {
    return finished(sequence, afterInsertion(std::max(sequence.collection().size() - count, 0), position, count),
                    consecutiveIndexes(position, count));
}

void insertMended(EditSequence& sequence, int position, const Collection& source) {
    const CollectionSnapshot before = sequence.snapshot();
    sequence.apply(insertMaps(before.collection(), position, source, consecutiveIndexes(0, source.size())));
    if (sequence.collection().size() != before.collection().size() + source.size())
        sequence.apply(failure(Tr::tr("The text round this place would swallow the new levels. Problems says why.")));
    else
        applyReferenceMends(sequence, before, afterInsertion(before.collection().size(), position, source.size()));
}

Result<Rearrangement> addRoom(const CollectionSnapshot& snapshot, int position) {
    const bool plain = wantsPlainMap(snapshot.collection(), position);
    EditSequence sequence(snapshot);
    insertMended(sequence, position, Collection(Text(mapText({emptyRoom(kRoomSize)}, plain))));
    if (const QMap<QString, QString> images = imagesOfAllMaps(snapshot); !images.isEmpty())
        sequence.apply(setImagesOfAllMaps(sequence.snapshot(), images));
    return inserted(sequence, position, 1);
}

Result<Rearrangement> duplicateMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    const Collection& collection = snapshot.collection();
    const int position = indexes.back() + 1;
    const qsizetype count = std::ssize(indexes);
    EditSequence sequence(snapshot);
    sequence.apply(insertMaps(collection, position, collection, indexes));
    const std::vector<int> newIndexes = afterInsertion(collection.size(), position, count);
    applyReferenceMends(sequence, snapshot, newIndexes);
    // The copy of a borrower must follow its original's mended reference.
    for (const char* key : {"map_index", "mkey"}) {
        const Collection now = sequence.collection();
        Edits edits;
        for (int copy = 0; copy < count; ++copy)
            append(edits, setMapSetting(now, position + copy, key, now.map(indexes[copy]).setting(key)));
        sequence.apply(edits);
    }
    return finished(sequence, newIndexes, consecutiveIndexes(position, count));
}

Result<Rearrangement> deleteMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    std::vector<int> newIndexes(snapshot.collection().size());
    for (int old = 0, next = 0; old < std::ssize(newIndexes); ++old)
        newIndexes[old] = std::ranges::binary_search(indexes, old) ? -1 : next++;
    EditSequence sequence(snapshot);
    sequence.apply(copiesForBorrowers(snapshot, newIndexes));
    const CollectionSnapshot before = sequence.snapshot();
    sequence.apply(removeMaps(before.collection(), indexes));
    applyReferenceMends(sequence, before, newIndexes);
    return finished(sequence, newIndexes, {});
}

Result<Rearrangement> moveMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, int position) {
    std::vector<int> order = allMapsOf(snapshot.collection());
    std::erase_if(order, [&](int old) { return std::ranges::binary_search(indexes, old); });
    const int first = static_cast<int>(std::ranges::lower_bound(order, position) - order.begin());
    order.insert(order.begin() + first, indexes.begin(), indexes.end());
    return reorderMaps(snapshot, order).map([&](Rearrangement made) {
        made.placed = consecutiveIndexes(first, std::ssize(indexes));
        return made;
    });
}

Result<Rearrangement> pasteMaps(const CollectionSnapshot& snapshot, int position, const QString& text) {
    return pastedLevels(text, snapshot.collection()).and_then([&](const Collection& levels) {
        EditSequence sequence(snapshot);
        insertMended(sequence, position, levels);
        if (levels.envelope()->exists())
            keepGames(sequence, position, CollectionSnapshot(levels, {}, snapshot.files(), {.root = snapshot.root()}));
        defineAlbumsOf(sequence, position, levels.size());
        return inserted(sequence, position, levels.size());
    });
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
