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

void mend(Revision& revision, const Setting& before, const std::vector<int>& newIndexes) {
    revision.apply(mendReferences(before, revision.collection(), [&](int old) { return newIndexes[old]; }));
}

Result<Rearrangement> finished(const Revision& revision, std::vector<int> newIndexes, std::vector<int> placed) {
    return revision.edits().map(
        [&](const Edits& edits) { return Rearrangement{edits, std::move(newIndexes), std::move(placed)}; });
}

/// Writes the board out for each map that stays while the one that it borrows from goes.
Edits keptLoans(const Setting& setting, const std::vector<int>& newIndexes) {
    Edits edits;
    for (int index = 0; index < setting.collection().size(); ++index) {
        if (newIndexes[index] < 0 || !setting.collection().map(index).borrowsBoard())
            continue;
        const Result<MapAddress> lender = setting.referredTo(index);
        const Level level = setting.level(index);
        if (lender && lender->inOwnFile && newIndexes[lender->index] < 0 && level.boardFault.isEmpty())
            append(edits, replaceReference(setting.collection(), index, level.board));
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

bool isLeftBehind(const Setting& other, int index, const QString& identity, const std::vector<int>& newIndexes) {
    const Map& map = other.collection().map(index);
    const Result<MapAddress> lender = map.borrowsBoard() ? other.referredTo(index) : failure({});
    if (!lender || fileIdentity(lender->path) != identity)
        return false;
    const bool byKey = findField(map.settings, "mkey") && !lender->collection.map(lender->index).key.isEmpty();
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

Result<Rearrangement> inserted(const Revision& revision, int position, int count) {
    return finished(revision, afterInsertion(std::max(revision.collection().size() - count, 0), position, count),
                    run(position, count));
}

void insertMended(Revision& revision, int position, const Collection& source) {
    const Setting before = revision.setting();
    revision.apply(insertMaps(before.collection(), position, source, run(0, source.size())));
    if (revision.collection().size() != before.collection().size() + source.size())
        revision.apply(failure(Tr::tr("The text round this place would swallow the new maps. Problems says why.")));
    else
        mend(revision, before, afterInsertion(before.collection().size(), position, source.size()));
}

Result<Rearrangement> addRoom(const Setting& setting, int position) {
    const Collection& collection = setting.collection();
    const bool plain = collection.size() > 0 && collection.map(std::max(position - 1, 0)).isPlain();
    Revision revision(setting);
    insertMended(revision, position, Collection(Text(mapText({emptyRoom(kRoomSize)}, plain))));
    return inserted(revision, position, 1);
}

Result<Rearrangement> duplicateMaps(const Setting& setting, const std::vector<int>& indexes) {
    const Collection& collection = setting.collection();
    const int position = indexes.back() + 1;
    const qsizetype count = std::ssize(indexes);
    Revision revision(setting);
    revision.apply(insertMaps(collection, position, collection, indexes));
    const std::vector<int> newIndexes = afterInsertion(collection.size(), position, count);
    mend(revision, setting, newIndexes);
    // The copy of a borrower must follow its original's mended reference.
    for (int copy = 0; copy < count; ++copy) {
        for (const char* key : {"map_index", "mkey"}) {
            const Collection now = revision.collection();
            revision.apply(setMapSetting(now, position + copy, key, now.map(indexes[copy]).setting(key)));
        }
    }
    return finished(revision, newIndexes, run(position, count));
}

Result<Rearrangement> deleteMaps(const Setting& setting, const std::vector<int>& indexes) {
    std::vector<int> newIndexes(setting.collection().size());
    for (int old = 0, next = 0; old < std::ssize(newIndexes); ++old)
        newIndexes[old] = std::ranges::binary_search(indexes, old) ? -1 : next++;
    Revision revision(setting);
    revision.apply(keptLoans(setting, newIndexes));
    const Setting before = revision.setting();
    revision.apply(removeMaps(before.collection(), indexes));
    mend(revision, before, newIndexes);
    return finished(revision, newIndexes, {});
}

Result<Rearrangement> moveMaps(const Setting& setting, const std::vector<int>& indexes, int position) {
    std::vector<int> order = run(0, setting.collection().size());
    Revision revision(setting);
    const auto move = [&](int from, int to) {
        revision.apply(moveMap(revision.collection(), from, to));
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
    mend(revision, setting, newIndexes);
    return finished(revision, newIndexes, run(position - above, std::ssize(indexes)));
}

Result<Rearrangement> pasteMaps(const Setting& setting, int position, const QString& text) {
    const Setting source(levelsIn(text), {}, setting.files(), {.root = setting.root()});
    const int count = source.collection().size();
    if (count == 0)
        return failure(Tr::tr("The clipboard holds no level."));
    Revision revision(setting);
    insertMended(revision, position, source.collection());
    const bool namesGame = source.collection().envelope()->exists();
    for (int index = 0; namesGame && index < count && revision.collection().size() >= position + count; ++index) {
        const Level level = source.level(index);
        const Level here = revision.setting().level(position + index);
        if (level.gameFault.isEmpty() && (!here.gameFault.isEmpty() || !playAlike(level.game, here.game))) {
            const QString album = bringAlbum(revision, source, level.album.key);
            revision.apply(setMapSetting(revision.collection(), position + index, "context_akey", album));
        }
    }
    return inserted(revision, position, count);
}

QStringList referencesLeftBehind(const Setting& before, const std::vector<int>& newIndexes,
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
        const Setting other(Collection(*text), path, files, {.root = before.root()});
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
    return starter(false);
}

Text starterSokobanCollection() {
    return starter(true);
}

} // namespace triptych::colorban
