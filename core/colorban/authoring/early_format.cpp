#include "core/colorban/authoring/early_format.h"

#include "core/colorban/writer/map_rewriter.h"

namespace triptych::colorban {

std::optional<Line> earlyFormatMark(const Collection& collection) {
    if (!collection.hasOnlyPlainMaps())
        return std::nullopt;
    const QByteArray header = collection.text().slice({0, collection.header().size});
    const Line first = lineAt(header, trimmed(header, {0, header.size()}).begin);
    const QByteArray key = readDirective(header, first).value_or(KeyValue()).key;
    return key == "colorban" || key.startsWith("colorban ") ? std::optional(first) : std::nullopt;
}

Edits modernizeEarlyCollection(const Collection& collection) {
    const std::optional<Line> mark = earlyFormatMark(collection);
    if (!mark)
        return {};
    Edits edits{{mark->whole(), {}}};
    for (int index = 0; index < collection.size(); ++index) {
        const Map& map = collection.map(index);
        // Spaces part the cells if every row has some. Otherwise they are floor.
        const bool spaced =
            std::ranges::all_of(map.rows, [&](Line row) { return row.span.in(map.bytes).trimmed().contains(' '); });
        QByteArrayList rows;
        for (const Line& row : map.rows) {
            QByteArray text = trimmedRight(map.bytes, row.span).in(map.bytes).toByteArray();
            rows << (spaced ? text : text.replace(' ', '-'));
        }
        MapRewriter rewriter(collection, index);
        rewriter.makeColorban(rows);
        append(edits, rewriter.edits());
    }
    return edits;
}

} // namespace triptych::colorban
