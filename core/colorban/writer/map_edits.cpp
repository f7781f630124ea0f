#include "core/colorban/writer/map_edits.h"

#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/row_writer.h"

#include <QSet>
#include <numeric>

namespace triptych::colorban {
namespace {

/// The text of a map or of the header, with what decides how another map can follow it.
struct MapChunk {
    QByteArray bytes;
    MapPlacement placement;
    bool open = false;        ///< a Colorban map with no `:::map_end`
    std::optional<int> index; ///< where these very bytes stand in the file, if they do
};

bool isOpen(const Map& map) {
    return !map.isPlain() && !map.closed;
}

/// Returns the text of that map, or of the header for -1.
MapChunk chunkAt(const Collection& collection, int index) {
    if (index < 0)
        return {.bytes = collection.text().slice({0, collection.header().size}), .index = index};
    const Map& map = collection.map(index);
    return {map.bytes, map.placement, isOpen(map), index};
}

/// Returns what must stand between two maps, so that the second begins where it did, and neither gains nor loses a
/// title.
QByteArray separator(const MapChunk& before, const MapChunk& after, const Collection& collection,
                     const QByteArray& lineEnd) {
    if (before.bytes.isEmpty() || (before.index && after.index == *before.index + 1))
        return {};
    const qsizetype tail = trimmedRight(before.bytes, {0, before.bytes.size()}).end;
    const Line last = lineAt(before.bytes, tail);
    QByteArray text = before.bytes.endsWith('\n') || before.bytes.endsWith('\r') ? QByteArray() : lineEnd;
    if (last.next == before.bytes.size())
        text += lineEnd;
    if (!after.placement.plain)
        return text;
    if (before.open)
        return text + ":::map_end" + lineEnd + lineEnd;
    const QByteArray both = before.bytes + text + after.bytes;
    const Outline trial = outlineOf(
        both, {jwon::readEnvelope(before.bytes).parts, before.placement.board.isEmpty(), collection.titlesBelow()});
    // A `::` line is never a title.
    const bool apart = !trial.maps.empty() && trial.maps.back().span.size() == after.bytes.size();
    return apart ? text : text + "::" + lineEnd + lineEnd;
}

qsizetype offsetOf(const Collection& collection, int index) {
    return index < collection.size() ? collection.spanOf(index).begin : collection.text().size();
}

/// Puts `maps` in place of the maps from `begin` up to `end`, which may be none, and keeps new neighbours apart.
Edit replacement(const Collection& collection, int begin, int end, const std::vector<MapChunk>& maps,
                 const QByteArray& lineEnd) {
    MapChunk before = chunkAt(collection, begin - 1);
    QByteArray text;
    for (const MapChunk& map : maps) {
        text += separator(before, map, collection, lineEnd) + map.bytes;
        before = map;
    }
    if (end < collection.size())
        text += separator(before, chunkAt(collection, end), collection, lineEnd);
    return {{offsetOf(collection, begin), offsetOf(collection, end)}, text};
}

/// Returns the line end of the map at that position, or of the last one. It does not count the text's lines.
QByteArray lineEndAt(const Collection& collection, int position) {
    return collection.size() == 0 ? collection.text().lineEndNear(collection.text().size())
                                  : MapRewriter(collection, std::min(position, collection.size() - 1)).lineEnd();
}

QByteArray withLineEnd(const QByteArray& bytes, const QByteArray& lineEnd) {
    QByteArray text;
    for (const Line& line : splitLines(bytes))
        text.append(line.span.in(bytes)).append(lineEnd);
    return text;
}

bool hasTitleBelow(const Map& map) {
    return map.placement.titleLine.begin > map.placement.board.begin;
}

/// Says whether the map would put the titles of a file on that side of their boards, if it were its last plain map.
bool agreesOnTitles(const Map& map, bool titlesBelow) {
    // The line under a board may be the title of the next map, which does not travel with this one.
    return titlesBelow == (map.placement.hasLineBelow && map.placement.board.end < map.bytes.size());
}

/// Returns a plain map's text with its title line moved below or above the board, as the receiving file has its own.
QByteArray withTitleFor(const Map& map, bool titlesBelow) {
    const MapPlacement& placement = map.placement;
    const bool isBelow = hasTitleBelow(map);
    if (!map.isPlain() || agreesOnTitles(map, titlesBelow))
        return map.bytes;
    // A blank line keeps a remark under the board from being taken for its title.
    if (!titlesBelow && !isBelow)
        return QByteArray(map.bytes).insert(placement.board.end, '\n');
    const QByteArray title = QByteArray("; " + onOneLine(map.title)).trimmed();
    const QByteArray rows = withLineEnd(placement.board.in(map.bytes).toByteArray(), "\n");
    const QByteArray notes = map.bytes.sliced(isBelow ? placement.titleLine.end : placement.board.end);
    if (!titlesBelow)
        return title + "\n\n" + rows + notes;
    return rows + title + (trimmed(notes, lineAt(notes, 0).span).isEmpty() ? "\n" : "\n\n") + notes;
}

/// Hands out keys that no other map has.
class UniqueKeys {
public:
    void reserve(const QString& key) { m_taken.insert(key); }

    /// Returns `wanted` if it is free, else the first free one of `wanted_2`, `wanted_3` and so on.
    QString take(const QString& wanted) {
        QString key = wanted;
        // The count goes on where it stopped, or many maps with one key would each try all the numbers before theirs.
        for (int& copies = m_copies[wanted]; m_taken.contains(key); ++copies)
            key = wanted + '_' + QString::number(copies + 2);
        m_taken.insert(key);
        return key;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_copies;
};

/// Returns the map as text for `target`, with that key and line end. It needs nothing of its old file.
MapChunk copyFor(const Collection& target, const Collection& source, int index, const QString& key,
                 const QByteArray& lineEnd) {
    const Map& map = source.map(index);
    QByteArray bytes = withTitleFor(map, target.titlesBelow());
    if (key != map.key)
        bytes.replace(0, map.firstLine().end, directiveText("map", key));
    if (qsizetype budget = limits::mostExpanded(bytes.size());
        bytes.contains("<#") && source.header().macros != target.header().macros)
        bytes = expandMacros(bytes, source.header().macros, budget).value_or(bytes);
    bytes = withLineEnd(bytes, lineEnd);
    const Outline outline = outlineOf(bytes, {{}, false, target.titlesBelow()});
    return {bytes, outline.maps.empty() ? map.placement : outline.maps.front().placement, isOpen(map)};
}

} // namespace

QByteArray mapText(const NewMap& map, bool plain) {
    const Board board = writable(map.board);
    const std::optional<QByteArrayList> plainRows = plain ? writeSokobanRows(board) : std::nullopt;
    QByteArrayList lines =
        plainRows ? *plainRows
                  : QByteArrayList{":::map"} + writeRows(board, false).value() + QByteArrayList{":::board_end"};
    for (const auto& [key, value] : map.credits) {
        if (!value.trimmed().isEmpty())
            lines << (plainRows ? plainCreditText(key, value) : directiveText(key, value));
    }
    for (const NewPlaypath& playpath : map.playpaths)
        lines << "" << playpathLines(playpath, plainRows.has_value());
    return lines.join('\n') + '\n';
}

Board emptyRoom(QSize size) {
    Board board{Grid<Cell>(size, Cell::wall())};
    forEachPoint(board.cells.bounds().adjusted(1, 1, -1, -1), [&](QPoint point) { board.cells[point] = Cell(); });
    return board;
}

bool wantsPlainMap(const Collection& collection, int position) {
    return collection.size() == 0 ? !collection.envelope()->exists()
                                  : collection.map(std::max(position - 1, 0)).isPlain();
}

Edits insertMaps(const Collection& collection, int position, const Collection& source,
                 const std::vector<int>& indexes) {
    UniqueKeys keys;
    for (int index = 0; index < collection.size(); ++index)
        keys.reserve(collection.map(index).key);
    const QByteArray lineEnd = lineEndAt(collection, position);
    std::vector<MapChunk> maps;
    maps.reserve(indexes.size());
    for (const int index : indexes) {
        const QString& key = source.map(index).key;
        maps.push_back(copyFor(collection, source, index, key.isEmpty() ? key : keys.take(key), lineEnd));
    }
    return maps.empty() ? Edits() : Edits{replacement(collection, position, position, maps, lineEnd)};
}

Edits arrangeMaps(const Collection& collection, const std::vector<int>& order) {
    const QByteArray lineEnd = lineEndAt(collection, 0);
    std::vector<MapChunk> maps;
    maps.reserve(order.size());
    for (const int index : order)
        maps.push_back(chunkAt(collection, index));
    // The last plain map decides where all of them have their titles.
    const auto last = std::find_if(maps.rbegin(), maps.rend(), [](const MapChunk& map) { return map.placement.plain; });
    const bool titlesBelow =
        std::ranges::any_of(order, [&](int index) { return hasTitleBelow(collection.map(index)); });
    if (last != maps.rend() && titlesBelow == collection.titlesBelow() &&
        !agreesOnTitles(collection.map(*last->index), titlesBelow))
        *last = copyFor(collection, collection, *last->index, {}, lineEnd);

    int begin = 0;
    int end = collection.size();
    while (begin < std::ssize(maps) && maps[begin].index == begin)
        ++begin;
    for (; std::ssize(maps) > begin && maps.back().index == end - 1; --end)
        maps.pop_back();
    maps.erase(maps.begin(), maps.begin() + begin);
    return begin == end ? Edits() : Edits{replacement(collection, begin, end, maps, lineEnd)};
}

Edits removeMaps(const Collection& collection, const std::vector<int>& indexes) {
    const QSet<int> removed(indexes.begin(), indexes.end());
    std::vector<int> kept = allMapsOf(collection);
    std::erase_if(kept, [&](int index) { return removed.contains(index); });
    return arrangeMaps(collection, kept);
}

std::vector<int> allMapsOf(const Collection& collection) {
    std::vector<int> indexes(collection.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

Edits mendReferences(const CollectionSnapshot& before, const Collection& after,
                     const std::function<int(int)>& newIndex) {
    Edits edits;
    for (int index = 0; index < before.collection().size(); ++index) {
        const Map& map = before.collection().map(index);
        const Result<MapAddress> lender =
            map.borrowsBoard() && newIndex(index) >= 0 ? before.referredTo(index) : failure({});
        if (!lender || !lender->inOwnFile || newIndex(lender->index) == lender->index)
            continue;
        // A reference to a map that has gone must not slip on to another, so it comes to name one past the end.
        const int target = newIndex(lender->index) < 0 ? after.size() : newIndex(lender->index);
        if (!findKey(map.settings, "mkey"))
            append(edits, setMapSetting(after, newIndex(index), "map_index", QString::number(target)));
        else if (lender->collection.map(lender->index).key.isEmpty())
            append(edits, setMapSetting(after, newIndex(index), "mkey", "map_" + QString::number(target)));
    }
    return edits;
}

} // namespace triptych::colorban
