#include "core/colorban/checks/old_format_check.h"

#include "core/colorban/writer/map_rewriter.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Edits inCurrentFormat(const Collection& collection, Span mark) {
    Edits edits{{mark, {}}};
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

} // namespace

std::optional<Problem> checkOldFormat(const Collection& collection) {
    if (!collection.hasOnlyPlainMaps())
        return std::nullopt;
    const QByteArray header = collection.text().slice({0, collection.header().size});
    const Line first = lineAt(header, trimmed(header, {0, header.size()}).begin);
    const QByteArray key = readDirective(header, first).value_or(KeyValue()).key;
    if (key != "colorban" && !key.startsWith("colorban "))
        return std::nullopt;
    Problem problem = error("old-format",
                            Tr::tr("This file is in the early format that starts with :::colorban, and the game "
                                   "misreads its colours. Put each board between :::map and :::board_end."),
                            first.span);
    if (collection.size() > 0)
        problem.fixes = {{Tr::tr("Rewrite it in the current format"),
                          [collection, first] { return inCurrentFormat(collection, first.whole()); }}};
    return problem;
}

} // namespace triptych::colorban
