#include "core/colorban/authoring/map_clipboard.h"

#include "core/colorban/convert/convert.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/row_writer.h"
#include "core/colorban/writer/sokoban_board.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

Result<Collection> levelsOfSlc(const QByteArray& bytes) {
    const Slc slc = readSlc({Text(bytes), {.byteOrderMark = true}});
    if (const SlcFault* loss = slc.firstLoss())
        return failure(Tr::tr("Line %1: %2").arg(loss->line).arg(loss->message));
    return Collection(Text(importSlc(slc)));
}

Result<Collection> levelsIn(const QByteArray& bytes) {
    if (looksLikeSlc(bytes))
        return levelsOfSlc(bytes);
    const Collection asWritten{Text(bytes)};
    // Notes may quote a mail too, so the marks go only if they hide a level, or a no-break space spoils one.
    const Collection cleaned{Text(unquoted(bytes))};
    const bool isBetter = cleaned.size() > asWritten.size() || (bytes.contains("\xC2\xA0") && cleaned.size() > 0);
    if (isBetter || asWritten.size() > 0)
        return isBetter ? cleaned : asWritten;
    const std::optional<Grid<Cell>> rows = readFragment(QString::fromUtf8(bytes));
    if (!rows)
        return failure(Tr::tr("The clipboard holds no level."));
    return Collection(Text(mapText({hasOnlyPlainCells(*rows) ? withReadableRows(*rows).board : Board{*rows}}, true)));
}

/// Gives the collection's credit to each of its maps that has none of that key.
Collection withCreditOnEachMap(const Collection& levels, const QByteArray& key) {
    const QString value = levels.credit(key);
    Edits edits;
    for (int index = 0; index < levels.size(); ++index) {
        if (levels.map(index).credit(key).isEmpty())
            append(edits, setCredit(levels, index, key, value));
    }
    return levels.edited(edits);
}

/// People write `Title:` above a single level too, where a file would take it for the name of the collection.
Collection withTitleFromAbove(const Collection& levels) {
    const KeyValue* title = findKey(levels.header().credits, "title");
    if (levels.size() != 1 || !title || !levels.map(0).title.isEmpty() ||
        !levels.text().slice(title->line.span).toLower().contains("title"))
        return levels;
    return levels.edited(setCredit(levels, 0, "title", title->value));
}

/// Returns the map as a Sokoban file would have it, or nothing if that would lose something of it.
std::optional<QByteArray> plainTextOf(const CollectionSnapshot& levels, int index) {
    const Map& map = levels.collection().map(index);
    if (map.isPlain() || !map.key.isEmpty() || !map.settings.empty())
        return std::nullopt;
    const Result<Exported> exported = exportMaps(levels, {index}, ExportFormat::Sok);
    if (!exported || !exported->losses.isEmpty())
        return std::nullopt;
    const Collection plain{Text(exported->bytes)};
    return plain.size() == 1 ? std::optional(plain.map(0).bytes + '\n') : std::nullopt;
}

Collection withPlainMaps(const Collection& levels) {
    if (levels.hasOnlyPlainMaps() || levels.envelope()->exists() || !levels.header().macros.isEmpty())
        return levels;
    const CollectionSnapshot empty{Collection()};
    QByteArray plain;
    for (int index = 0; index < levels.size(); ++index) {
        // Each map is exported from a collection of its own, or each export would write the header again.
        const CollectionSnapshot alone = empty.with(Collection(Text(levels.map(index).bytes)));
        const std::optional<QByteArray> text = alone.collection().size() == 1 ? plainTextOf(alone, 0) : std::nullopt;
        // One map that stays a Colorban map makes the file a gamion anyway.
        if (!text && !levels.map(index).isPlain())
            return levels;
        plain += text ? *text : levels.map(index).bytes + '\n';
    }
    const Collection result{Text(plain)};
    return result.size() == levels.size() ? result : levels;
}

} // namespace

Result<QString> copiedMapsText(const CollectionSnapshot& snapshot, const std::vector<int>& indexes) {
    const Collection& collection = snapshot.collection();
    if (!collection.hasOnlyPlainMaps() || collection.envelope()->exists() || snapshot.albumKey() != kDefaultAlbum)
        return exportMaps(snapshot, indexes, ExportFormat::Gamion).map([](const Exported& text) {
            return QString::fromUtf8(text.bytes);
        });
    QByteArray header;
    for (const KeyValue& credit : collection.header().credits) {
        // `Title:` would be taken for the title of a single level.
        header += plainCreditText(credit.key == "title" ? "collection" : credit.key, credit.value) + '\n';
    }
    Collection copy{Text(header)};
    copy = copy.edited(insertMaps(copy, 0, collection, indexes));
    if (const std::vector<Playpath> all =
            copy.size() == 1 ? snapshot.playpaths(indexes.front()) : std::vector<Playpath>();
        !all.empty() && all.back().span.isEmpty())
        copy = copy.edited(setPlaypath(copy, 0, static_cast<int>(all.size()), {"Solution", all.back().moves}));
    return QString::fromUtf8(copy.text().bytes());
}

Result<Collection> pastedLevels(const QString& text, const Collection& target) {
    return pastedBytes(text).and_then(levelsIn).and_then([&](Collection levels) -> Result<Collection> {
        if (levels.size() == 0)
            return failure(Tr::tr("The clipboard holds no level."));
        levels = withTitleFromAbove(levels);
        for (const char* key : {"author", "copyright", "license"}) {
            if (!levels.credit(key).isEmpty() && levels.credit(key) != target.credit(key))
                levels = withCreditOnEachMap(levels, key);
        }
        return target.hasOnlyPlainMaps() && wantsPlainMap(target, 0) ? withPlainMaps(levels) : levels;
    });
}

} // namespace triptych::colorban
