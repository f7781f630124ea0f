#include "core/colorban/writer/note_edits.h"

#include "core/colorban/dress/dress_list.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/jwon/member_edits.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/colorban/writer/map_rewriter.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// It is not translated, because other programs find a solution by this word.
constexpr const char* kSolutionTitle = "Solution";

using KeyValueTest = std::function<bool(const KeyValue&)>;

KeyValueTest hasKey(const QByteArray& key) {
    return [key](const KeyValue& keyValue) { return keyValue.key == key; };
}

/// Puts `line` in place of the last such entry, else at `place`; with no line, removes them all.
void setKeyLine(MapRewriter& rewriter, const std::vector<KeyValue>& keyValues, const KeyValueTest& isIt,
                const QByteArray& line, qsizetype place) {
    const auto last = std::find_if(keyValues.rbegin(), keyValues.rend(), isIt);
    // A macro may stand for more than this one value, so a line after it overrides it.
    const bool shared =
        last != keyValues.rend() && last->byMacro && !last->line.span.in(rewriter.map().bytes).startsWith(":::");
    Edits edits;
    if (line.isEmpty()) {
        for (const KeyValue& keyValue : keyValues) {
            if (isIt(keyValue) && (!keyValue.byMacro || keyValue.line.span.in(rewriter.map().bytes).startsWith(":::")))
                edits.push_back({keyValue.line.whole(), {}});
        }
    } else if (last == keyValues.rend() || shared) {
        edits = {rewriter.linesAt(shared ? last->line.next : place, {line})};
    } else {
        edits = {{last->line.span, line}};
    }
    rewriter.edit(edits);
}

QByteArray directiveOrNothing(QByteArrayView key, const QString& value) {
    return value.trimmed().isEmpty() ? QByteArray() : directiveText(key, value);
}

/// After the credits that the notes have, else at their start.
qsizetype placeForNote(const Map& map) {
    return std::max(map.notes.begin, map.credits.empty() ? 0 : map.credits.back().line.next);
}

/// Whether that line, put in the place of a plain map's title line, is read as this title and as nothing else.
bool servesAsTitleLine(const QByteArray& line, const QByteArray& title) {
    const Collection trial{Text("##\n\n" + line + "\n\n##\n")};
    return trial.size() == 2 && trial.map(1).title.toUtf8() == title && !line.contains("<#") && !line.startsWith('/') &&
           !line.contains('=') && !line.contains(':') && rowKindOf(line) == RowKind::Text;
}

void setPlainCredit(MapRewriter& rewriter, const QByteArray& key, const QString& value) {
    const QByteArray text = onOneLine(value);
    const Span titleLine = rewriter.map().placement.titleLine;
    if (key == "title" && !titleLine.isEmpty() && (text.isEmpty() || !findKey(rewriter.map().credits, key))) {
        const Span old = trimmed(rewriter.map().bytes, titleLine);
        // A lone `;` names nothing, and keeps another line from becoming the title.
        const QByteArray line =
            text.isEmpty() || old.in(rewriter.map().bytes).startsWith(';') ? QByteArray("; " + text).trimmed() : text;
        const bool serves = servesAsTitleLine(line, text);
        rewriter.edit({{old, serves ? line : ";"}});
        if (serves && !text.isEmpty())
            return;
    }
    const Map& map = rewriter.map();
    const KeyValue* old = findKey(map.credits, key);
    QByteArray line = text.isEmpty() ? QByteArray() : plainCreditText(key, value);
    if (old && !old->byMacro && !old->valueSpan.isEmpty() && !text.isEmpty() && text[0] != ':' && text[0] != '=')
        line = Span{old->line.span.begin, old->valueSpan.begin}.in(map.bytes).toByteArray() + text;
    // The title under a board must stay alone there, and a credit under a solution would be the solution's.
    const bool needsOwnBlock = map.placement.hasLineBelow && map.credits.empty() && !line.isEmpty();
    if (needsOwnBlock && !map.playpaths.empty())
        rewriter.edit({rewriter.linesAt(map.playpaths.front().span.begin, {line, ""})});
    else if (needsOwnBlock)
        rewriter.addBlock({line});
    else
        setKeyLine(rewriter, map.credits, hasKey(key), line, placeForNote(map));
}

/// The block, and one of the blank lines round it where it has two.
Span withOneBlankLine(const Map& map, Span block) {
    const Line after = lineAt(map.bytes, block.end);
    const Line before = lineAt(map.bytes, trimmedRight(map.bytes, {0, block.begin}).end);
    const bool twoBlanks = before.next < block.begin && trimmed(map.bytes, after.span).isEmpty();
    if (twoBlanks && after.whole().isEmpty())
        return {before.next, block.end};
    return {block.begin, twoBlanks ? after.next : block.end};
}

Edits removeBlock(const Collection& collection, int index, Span block) {
    return collection.placed(index, Edits{{withOneBlankLine(collection.map(index), block), {}}});
}

QByteArray dressDirective(const QByteArray& key, const QString& value) {
    return (key == "chosen" || key == "skip") && value == "true" ? directiveText(key) : directiveOrNothing(key, value);
}

Edits setDressLine(const Collection& collection, int index, int dress, const KeyValueTest& isIt,
                   const QByteArray& line) {
    MapRewriter rewriter(collection, index);
    const MapDress& own = collection.map(index).dresses.at(dress);
    setKeyLine(rewriter, own.keyValues, isIt, line, own.span.end);
    return rewriter.edits();
}

} // namespace

QByteArray onOneLine(const QString& text) {
    return printableText(text.toUtf8()).trimmed().toUtf8().replace("\r\n", " ").replace('\r', ' ').replace('\n', ' ');
}

QByteArray plainCreditText(QByteArray key, const QString& value) {
    return key.replace(0, 1, key.first(1).toUpper()) + ": " + onOneLine(value);
}

Edits setCredit(const Collection& collection, int index, const QByteArray& key, const QString& value) {
    Q_ASSERT(isCreditKey(key));
    if (collection.map(index).credit(key) == value.trimmed())
        return {};
    MapRewriter rewriter(collection, index);
    if (rewriter.map().isPlain())
        setPlainCredit(rewriter, key, value);
    else
        setKeyLine(rewriter, rewriter.map().credits, hasKey(key), directiveOrNothing(key, value),
                   placeForNote(rewriter.map()));
    return rewriter.edits();
}

Result<Edits> setCollectionCredit(const Collection& collection, const QByteArray& key, const QString& value) {
    const jwon::Envelope& envelope = *collection.envelope();
    const Text& text = collection.text();
    QStringList path{"collection", "credits", QString::fromUtf8(key)};
    if (!envelope.top.at(path).exists())
        path.removeFirst();
    const KeyValue* inHeader = findKey(collection.header().credits, key);
    if (inHeader && !envelope.top.at(path).exists())
        return Edits{{inHeader->valueSpan, onOneLine(value)}};
    if (value.isEmpty())
        return jwon::removeMember(text, envelope, path);
    if (!envelope.exists() && collection.size() > 0 && collection.map(0).isPlain()) {
        const QByteArray lineEnd = text.lineEndNear(0);
        return Edits{{{}, plainCreditText(key, value) + lineEnd.repeated(collection.header().credits.empty() ? 2 : 1)}};
    }
    return jwon::setMember(text, envelope, path, jwon::Value::of(value));
}

Edits setMapKey(const Collection& collection, int index, const QString& key) {
    if (collection.map(index).key == key.trimmed())
        return {};
    MapRewriter rewriter(collection, index);
    rewriter.makeColorban();
    rewriter.edit({{rewriter.map().firstLine(), directiveText("map", key)}});
    return rewriter.edits();
}

Edits setMapSetting(const Collection& collection, int index, const QByteArray& key, const QString& value) {
    Q_ASSERT(isBoardKey(key) || key == "multiplayer");
    if (collection.map(index).setting(key) == value.trimmed())
        return {};
    MapRewriter rewriter(collection, index);
    if (!value.trimmed().isEmpty())
        rewriter.makeColorban();
    const Map& map = rewriter.map();
    setKeyLine(rewriter, map.settings, hasKey(key), directiveOrNothing(key, value),
               isBoardKey(key) ? map.placement.board.end : placeForNote(map));
    return rewriter.edits();
}

QByteArrayList playpathLines(const NewPlaypath& playpath, bool bare) {
    QByteArrayList lines;
    if (bare && !playpath.moves.contains('|')) {
        const QByteArray title = onOneLine(playpath.title);
        const QByteArray usual = playpath.counts ? kSolutionTitle : "Snapshot";
        // This form has no directive for the claim that no solution is shorter, so the title carries it.
        const QByteArray untitled = playpath.optimal ? usual + " (fewest moves)" : usual;
        lines << (title.isEmpty() ? untitled : title);
        if (!servesAsTitleLine(lines.back(), lines.back()))
            lines.back() = usual + " (" + title + ')';
    } else {
        // The original player would list one with no title as "Playpath 0".
        const QString usual = playpath.counts ? Tr::tr("Solution") : Tr::tr("Moves");
        lines << directiveText("playpath", playpath.title.trimmed().isEmpty() ? usual : playpath.title);
        if (playpath.counts)
            lines << directiveText(playpath.optimal ? "optpath" : "solpath", countsText(*playpath.counts));
    }
    return lines + wrappedMoves(playpath.moves);
}

Edits setPlaypath(const Collection& collection, int index, int playpath, const NewPlaypath& value) {
    MapRewriter rewriter(collection, index);
    const std::vector<Playpath>& all = collection.map(index).playpaths;
    const bool adding = playpath >= std::ssize(all);
    const bool besideBare = !all.empty() && (adding ? all.back() : all[playpath]).bare;
    const bool bare = collection.hasOnlyPlainMaps() ? all.empty() || besideBare : besideBare && !value.optimal;
    QByteArrayList lines = playpathLines(value, bare);
    if (value.moves.isEmpty())
        return adding ? Edits() : removePlaypath(collection, index, playpath);
    if (adding) {
        rewriter.addBlock(lines);
        return rewriter.edits();
    }
    if (!trimmed(rewriter.map().bytes, lineAt(rewriter.map().bytes, all[playpath].span.end).span).isEmpty())
        lines << "";
    rewriter.edit({{all[playpath].span, lines.join(rewriter.lineEnd()) + rewriter.lineEnd()}});
    return rewriter.edits();
}

Edits retitlePlaypath(const Collection& collection, int index, int playpath, const QString& title) {
    const Map& map = collection.map(index);
    const Playpath& path = map.playpaths.at(playpath);
    const Line first = lineAt(map.bytes, path.span.begin);
    const QByteArray line =
        playpathLines({title, {}, path.claim ? std::optional(Counts()) : std::nullopt}, path.bare).front();
    const bool hasTitleLine = path.bare ? first.span.end <= path.moveSpans.front().begin
                                        : readDirective(map.bytes, first).value_or(KeyValue()).key == "playpath";
    return collection.placed(index, hasTitleLine
                                        ? Edits{{first.span, line}}
                                        : Edits{MapRewriter(collection, index).linesAt(first.span.begin, {line})});
}

Edits removePlaypath(const Collection& collection, int index, int playpath) {
    MapRewriter rewriter(collection, index);
    // Its notes must go too, or they would become the credits of the map.
    const Playpath& path = collection.map(index).playpaths.at(playpath);
    Edits notes;
    for (const Span lines : path.notes) {
        if (lines.begin >= path.span.end)
            notes.push_back({lines, {}});
    }
    rewriter.edit(notes);
    rewriter.edit({{withOneBlankLine(rewriter.map(), path.span), {}}});
    return rewriter.edits();
}

Edits addDress(const Collection& collection, int index, const QString& key,
               const std::vector<std::pair<QByteArray, QString>>& directives) {
    QByteArrayList lines{directiveText("dress", key)};
    for (const auto& [name, value] : directives)
        lines << dressDirective(name, value);
    lines.removeAll("");
    MapRewriter rewriter(collection, index);
    rewriter.addBlock(lines);
    return rewriter.edits();
}

Edits removeDress(const Collection& collection, int index, int dress) {
    return removeBlock(collection, index, collection.map(index).dresses.at(dress).span);
}

Edits renameDress(const Collection& collection, int index, int dress, const QString& key) {
    const MapDress& own = collection.map(index).dresses.at(dress);
    QByteArray text = directiveText("dress", key);
    const auto isBare = [](const KeyValue& keyValue) {
        const bool isImage = keyValue.key == "image" || keyValue.key == "back_image" || keyValue.key == "center_image";
        return isImage && !keyValue.value.contains('/');
    };
    // Images with no folder lie in the skin of the dress's key, and must stay there.
    if (!own.key.isEmpty() &&
        std::any_of(own.keyValues.begin(), std::ranges::find_if(own.keyValues, hasKey("skin")), isBare))
        text += own.opening.ending().in(collection.map(index).bytes).toByteArray() + directiveText("skin", own.key);
    return collection.placed(index, Edits{{own.opening.span, text}});
}

Edits setDressDirective(const Collection& collection, int index, int dress, const QByteArray& key,
                        const QString& value) {
    return setDressLine(collection, index, dress, hasKey(key), dressDirective(key, value));
}

Edits setDressImage(const Collection& collection, int index, int dress, const QString& subject, const QString& file) {
    const auto isIt = [&](const KeyValue& keyValue) {
        return keyValue.key == "image" &&
               imageSubject(keyValue.value.section('=', 0, 0).trimmed(), collection.map(index)) == subject;
    };
    return setDressLine(collection, index, dress, isIt,
                        file.isEmpty() ? QByteArray() : directiveText("image", subject + '=' + file));
}

} // namespace triptych::colorban
