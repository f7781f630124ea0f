#include "core/colorban/convert/exporters.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

Result<Exported> exportMaps(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format) {
    for (const int index : indexes) {
        if (const QString fault = snapshot.level(index).boardFault; !fault.isEmpty())
            return failure(
                wordsOf(snapshot).say(Tr::tr("Map %1: %2"), Tr::tr("Level %1: %2")).arg(index + 1).arg(fault));
    }
    return format == ExportFormat::Gamion ? exportGamion(snapshot, indexes) : exportSokoban(snapshot, indexes, format);
}

QByteArrayList commentBlock(QByteArrayList lines) {
    for (QByteArray& line : lines) {
        while (commentMarkOf(line) != CommentMark::None)
            line = line.sliced(line.indexOf(':') + 1).trimmed();
        if (line.trimmed().startsWith(":::") || line.trimmed().startsWith("/{"))
            line.prepend("; ");
    }
    const QByteArray text = lines.join('\n').trimmed();
    return text.isEmpty() ? QByteArrayList() : QByteArrayList{"Comment:", text, "Comment-End:"};
}

QByteArray importSlc(const Slc& slc) {
    QByteArrayList header;
    const std::vector<std::pair<QByteArray, QString>> credits{
        {"title", slc.title}, {"author", slc.copyright}, {"email", slc.email}, {"web_site", slc.url}};
    for (const auto& [key, value] : credits) {
        if (!value.trimmed().isEmpty())
            header << plainCreditText(key, value);
    }
    header << commentBlock(slc.description.toUtf8().replace('\r', '\n').split('\n'));
    QByteArray text = header.isEmpty() ? QByteArray() : header.join('\n') + "\n\n";
    for (const SlcLevel& level : slc.levels) {
        const QByteArray rows = level.rows.join('\n').toUtf8();
        const WrittenBoard written = readRows(rows, splitLines(rows), true);
        // Only a Colorban map can hold a line break in a credit.
        const bool plain = !level.title.trimmed().contains('\n') && !level.copyright.trimmed().contains('\n');
        // Rows beyond the limit go in as they are, so that the map reports it.
        const QByteArray map =
            written.tooLarge ? ":::map\n" + QByteArray(rows).replace(' ', '-') + "\n:::board_end\n" +
                                   directiveText("title", level.title) + '\n'
                             : mapText({written.board, {{"title", level.title}, {"author", level.copyright}}}, plain);
        text += map + (map.startsWith(":::map") ? ":::map_end\n\n" : "\n");
    }
    return text;
}

} // namespace triptych::colorban
