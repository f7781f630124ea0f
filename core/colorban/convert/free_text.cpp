#include "core/colorban/convert/free_text.h"

#include "core/colorban/sokoban/line_kinds.h"
#include "core/text/limits.h"

#include <QSet>

namespace triptych::colorban {
namespace {

QByteArrayList expandedLines(const QByteArray& text, const Map& map, const Macros& macros) {
    qsizetype budget = limits::mostExpanded(map.bytes.size());
    return expandMacros(text, macros, budget).value_or(text).split('\n');
}

QByteArray withoutDirectiveMark(QByteArrayView line) {
    const QByteArrayView text = line.trimmed();
    if (!text.startsWith("::"))
        return line.toByteArray();
    return QByteArrayView(std::ranges::find_if(text, [](char byte) { return byte != ':'; }), text.end())
        .trimmed()
        .toByteArray();
}

/// A banner of colons is a raw note too, but `:::key` is a directive.
bool isRawNote(const QByteArray& line) {
    return line.startsWith("::") && (!line.startsWith(":::") || line.startsWith("::::"));
}

bool isRuler(QByteArrayView line) {
    return isLineOfStars(line) && line.trimmed().startsWith('*');
}

/// Returns the header's lines, but for the envelope, the macros and the credits.
QByteArrayList otherHeaderLines(const Collection& collection) {
    const Header& header = collection.header();
    const QByteArray bytes = collection.text().slice({0, header.size});
    const std::vector<Span>& envelope = collection.envelope()->parts;
    QSet<qsizetype> credits;
    for (const KeyValue& credit : header.credits)
        credits.insert(credit.line.span.begin);
    QByteArrayList lines;
    for (const Line& line : splitLines(bytes)) {
        const QByteArray text = line.span.in(bytes).toByteArray();
        const auto part = std::ranges::upper_bound(envelope, line.span.begin, {}, &Span::end);
        const bool inEnvelope = part != envelope.end() && part->contains(line.span.begin);
        const bool macro = header.macros.contains(text.left(text.indexOf('=')).trimmed().toLower()) ||
                           text.simplified().toLower() == ":: macros";
        if (!inEnvelope && !macro && !credits.contains(line.span.begin))
            lines << text;
    }
    return lines;
}

} // namespace

QByteArrayList freeNotes(const Map& map, const Macros& macros) {
    QHash<qsizetype, qsizetype> skips;
    for (const Playpath& playpath : map.playpaths) {
        skips.insert(playpath.span.begin, playpath.span.end);
        for (const Span note : playpath.notes)
            skips.insert(note.begin, note.end);
    }
    for (const MapDress& dress : map.dresses)
        skips.insert(dress.span.begin, dress.span.end);
    for (const std::vector<KeyValue>* keyValues : {&map.credits, &map.settings}) {
        for (const KeyValue& keyValue : *keyValues) {
            if (!keyValue.byMacro)
                skips.insert(keyValue.line.span.begin, keyValue.line.next);
        }
    }
    QByteArray notes;
    const QByteArrayView titleLine = map.placement.titleLine.in(map.bytes).trimmed();
    if (titleLine.size() > 1 && !titleLine.endsWith(map.title.toUtf8()))
        notes.append(titleLine).append('\n');
    for (qsizetype at = map.notes.begin; at < map.notes.end;) {
        const Line line = lineAt(map.bytes, at);
        if (!skips.contains(at) && line.whole() != map.placement.titleLine && !isRuler(line.span.in(map.bytes)))
            notes.append(withoutDirectiveMark(line.span.in(map.bytes))).append('\n');
        at = skips.value(at, line.next);
    }
    return expandedLines(notes, map, macros);
}

QByteArrayList freeHeader(const Collection& collection) {
    QByteArrayList lines;
    for (const QByteArray& line : otherHeaderLines(collection)) {
        if (!isRawNote(line))
            lines << withoutDirectiveMark(line);
    }
    return lines;
}

QByteArrayList rawHeaderNotes(const Collection& collection) {
    QByteArrayList lines = otherHeaderLines(collection);
    lines.removeIf([](const QByteArray& line) { return !isRawNote(line); });
    return lines;
}

QByteArrayList solutionNotes(const Map& map, const Playpath& playpath, const Macros& macros) {
    QByteArrayList lines;
    for (const Span note : playpath.notes) {
        for (const Line& line : splitLines(note.in(map.bytes)))
            lines << line.span.in(note.in(map.bytes)).toByteArray();
    }
    return lines.isEmpty() ? lines : expandedLines(lines.join('\n'), map, macros);
}

} // namespace triptych::colorban
