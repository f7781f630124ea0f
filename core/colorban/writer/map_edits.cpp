#include "core/colorban/writer/map_edits.h"

#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/row_writer.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// A map's text, or the header's, as a neighbour of other maps.
struct Stretch {
    QByteArray bytes;
    MapPlacement placement;
    bool open = false; ///< a Colorban map with no `:::map_end`
};

Stretch stretchOf(const Map& map) {
    return {map.bytes, map.placement, !map.isPlain() && !map.closed};
}

/// -1 gives the header.
Stretch stretchAt(const Collection& collection, int index) {
    return index < 0 ? Stretch{collection.text().slice({0, collection.header().size})}
                     : stretchOf(collection.map(index));
}

/// What must stand between two maps, for the second to begin where it did and to keep its title or its lack of one.
QByteArray joint(const Stretch& before, const Stretch& after, const Collection& collection, const QByteArray& lineEnd) {
    if (before.bytes.isEmpty())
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

Edit insertion(const Collection& collection, int position, const std::vector<Stretch>& maps) {
    const qsizetype offset =
        position < collection.size() ? collection.spanOf(position).begin : collection.text().size();
    const QByteArray lineEnd = collection.text().lineEndNear(offset);
    Stretch before = stretchAt(collection, position - 1);
    QByteArray text;
    for (const Stretch& map : maps) {
        text += joint(before, map, collection, lineEnd) + map.bytes;
        before = map;
    }
    if (position < collection.size())
        text += joint(before, stretchAt(collection, position), collection, lineEnd);
    return {Span::at(offset), text};
}

Edit removal(const Collection& collection, int first, int last) {
    const Span span{collection.spanOf(first).begin, collection.spanOf(last).end};
    if (last + 1 == collection.size())
        return {span, {}};
    return {span, joint(stretchAt(collection, first - 1), stretchAt(collection, last + 1), collection,
                        collection.text().lineEndNear(span.begin))};
}

QByteArray withLineEnd(const QByteArray& bytes, const QByteArray& lineEnd) {
    QByteArray text;
    for (const Line& line : splitLines(bytes))
        text.append(line.span.in(bytes)).append(lineEnd);
    return text;
}

/// A plain map's text, with its title where a file that has titles below the boards, or one that has not, finds it.
QByteArray withTitleFor(const Map& map, bool titlesBelow) {
    const MapPlacement& placement = map.placement;
    const bool isBelow = placement.titleLine.begin > placement.board.begin;
    if (!map.isPlain() || (titlesBelow ? placement.hasLineBelow : !isBelow))
        return map.bytes;
    const QByteArray title = QByteArray("; " + onOneLine(map.title)).trimmed();
    const QByteArray rows = withLineEnd(placement.board.in(map.bytes).toByteArray(), "\n");
    const QByteArray notes = map.bytes.sliced(isBelow ? placement.titleLine.end : placement.board.end);
    if (!titlesBelow)
        return title + "\n\n" + rows + notes;
    return rows + title + (trimmed(notes, lineAt(notes, 0).span).isEmpty() ? "\n" : "\n\n") + notes;
}

/// The map as text that needs nothing of its old file.
Stretch transplanted(const Collection& source, int index, const Collection& target, QSet<QString>& keys) {
    const Map& map = source.map(index);
    QByteArray bytes = withTitleFor(map, target.titlesBelow());
    if (!map.key.isEmpty()) {
        QString key = map.key;
        for (int number = 2; keys.contains(key); ++number)
            key = map.key + '_' + QString::number(number);
        keys.insert(key);
        if (key != map.key)
            bytes.replace(0, map.firstLine().end, directiveText("map", key));
    }
    if (qsizetype budget = limits::mostExpanded(bytes.size()); source.header().macros != target.header().macros)
        bytes = expandMacros(bytes, source.header().macros, budget).value_or(bytes);
    bytes = withLineEnd(bytes, target.text().lineEndNear(target.text().size()));
    const Outline outline = outlineOf(bytes, {{}, false, target.titlesBelow()});
    return {bytes, outline.maps.empty() ? map.placement : outline.maps.front().placement, stretchOf(map).open};
}

} // namespace

QByteArray mapText(const NewMap& map, bool plain) {
    const Board board = writable(map.board);
    const std::optional<QByteArrayList> plainRows = plain ? writeRows(board, true) : std::nullopt;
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

Edits addMap(const Collection& collection, int position, const NewMap& map) {
    const bool plain = collection.size() > 0 && collection.map(std::max(position - 1, 0)).isPlain();
    return insertMaps(collection, position, Collection(Text(mapText(map, plain))), {0});
}

Edits insertMaps(const Collection& collection, int position, const Collection& source,
                 const std::vector<int>& indexes) {
    QSet<QString> keys;
    for (int index = 0; index < collection.size(); ++index)
        keys.insert(collection.map(index).key);
    std::vector<Stretch> maps;
    maps.reserve(indexes.size());
    for (const int index : indexes)
        maps.push_back(transplanted(source, index, collection, keys));
    return maps.empty() ? Edits() : Edits{insertion(collection, position, maps)};
}

Edits duplicateMap(const Collection& collection, int index) {
    return insertMaps(collection, index + 1, collection, {index});
}

Edits removeMaps(const Collection& collection, const std::vector<int>& indexes) {
    const QSet<int> gone(indexes.begin(), indexes.end());
    Edits edits;
    for (const int first : gone) {
        int last = first;
        while (!gone.contains(first - 1) && gone.contains(last + 1))
            ++last;
        if (!gone.contains(first - 1))
            edits.push_back(removal(collection, first, last));
    }
    return sorted(edits);
}

Edits moveMap(const Collection& collection, int from, int to) {
    if (from == to)
        return {};
    const Map& map = collection.map(from);
    Stretch moved = stretchOf(map);
    // The last plain map decides where all of them have their titles.
    if (QSet<QString> keys; map.isPlain() && collection.titlesBelow() && !map.placement.hasLineBelow)
        moved = transplanted(collection, from, collection, keys);
    return {removal(collection, from, from), insertion(collection, to > from ? to + 1 : to, {moved})};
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
