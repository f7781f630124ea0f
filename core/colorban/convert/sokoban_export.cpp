#include "core/colorban/convert/black_board.h"
#include "core/colorban/convert/exporters.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// The lines of a map's notes that are neither a credit, a playpath nor a dress, with macros written out.
QByteArrayList freeNotes(const Map& map, const Macros& macros) {
    QHash<qsizetype, qsizetype> skips;
    for (const Playpath& playpath : map.playpaths)
        skips.insert(playpath.span.begin, playpath.span.end);
    for (const MapDress& dress : map.dresses)
        skips.insert(dress.span.begin, dress.span.end);
    for (const std::vector<KeyValue>* keyValues : {&map.credits, &map.settings}) {
        for (const KeyValue& keyValue : *keyValues) {
            if (!keyValue.byMacro)
                skips.insert(keyValue.line.span.begin, keyValue.line.next);
        }
    }
    QByteArray notes;
    for (qsizetype at = map.notes.begin; at < map.notes.end;) {
        const Line line = lineAt(map.bytes, at);
        if (!skips.contains(at) && line.whole() != map.placement.titleLine)
            notes.append(line.span.in(map.bytes)).append('\n');
        at = skips.value(at, line.next);
    }
    qsizetype budget = limits::mostExpanded(map.bytes.size());
    return expandMacros(notes, macros, budget).value_or(notes).split('\n');
}

QByteArrayList freeHeader(const Collection& collection) {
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
        const bool macro = header.macros.contains(text.left(text.indexOf('=')).trimmed().toLower());
        if (!inEnvelope && !macro && !text.startsWith("::") && !credits.contains(line.span.begin))
            lines << text;
    }
    return lines;
}

class SokobanExporter {
public:
    SokobanExporter(const CollectionSnapshot& snapshot, ExportFormat format)
        : m_snapshot(snapshot), m_collection(snapshot.collection()), m_format(format) {}

    Exported run(const std::vector<int>& indexes) {
        writeHeader();
        for (const int index : indexes) {
            m_number = index + 1;
            writeMap(index);
        }
        m_result.bytes = m_format == ExportFormat::Slc ? writeSlc(m_slc) : m_lines.join('\n');
        const QByteArray replacement = QString(QChar::ReplacementCharacter).toUtf8();
        if (m_result.bytes.contains(replacement) && !m_collection.text().bytes().contains(replacement))
            m_result.losses << Tr::tr("characters that are not UTF-8 (read the file in its own encoding)");
        return m_result;
    }

private:
    void lose(bool lost, const QString& what) {
        if (!lost || m_lost.contains(what))
            return;
        m_lost.insert(what);
        m_result.losses << Tr::tr("%1 (map %2)").arg(what, QString::number(m_number));
    }

    void writeHeader() {
        const QByteArray owner = m_collection.credit("author").isEmpty() ? "copyright" : "author";
        QByteArrayList others;
        for (const QByteArray& key : creditKeys()) {
            const QString value = m_collection.credit(key);
            if (value.isEmpty())
                continue;
            m_lines << plainCreditText(key, value);
            if (key != "title" && key != owner && key != "email" && key != "web_site")
                others << m_lines.back();
        }
        const QByteArrayList comment = commentBlock(freeHeader(m_collection));
        m_lines << comment;
        if (!m_lines.isEmpty())
            m_lines << "";
        m_slc = {m_collection.credit("title"), QString::fromUtf8((others << comment.value(1)).join('\n')).trimmed(),
                 m_collection.credit("email"), m_collection.credit("web_site"), m_collection.credit(owner)};
    }

    void writeMap(int index) {
        const Map& map = m_collection.map(index);
        const Level level = m_snapshot.level(index);
        const Board black = blackened(level.board);
        const bool sameRules = level.gameFault.isEmpty() && playsAsSokoban(level.game);
        lose(!sameRules,
             Tr::tr("the rules of the game “%1”").arg(level.gameFault.isEmpty() ? level.game.key : level.album.key));
        lose(black != level.board, Tr::tr("colours, hero targets or a second hero"));
        lose(!map.dresses.empty(), Tr::tr("dresses"));
        const std::vector<Playpath> playpaths = m_snapshot.playpaths(index);
        // A solution in a file of its own stays there, and so is not lost.
        lose(!map.playpaths.empty() && m_format != ExportFormat::Sok, Tr::tr("playpaths"));

        const QByteArrayList rows = sokobanRows(black);
        const QByteArrayList comment = commentBlock(freeNotes(map, m_collection.header().macros));
        if (m_format == ExportFormat::Slc) {
            writeSlcLevel(map, rows, !comment.isEmpty());
            return;
        }
        m_lines << rows;
        for (const QByteArray& key : creditKeys()) {
            if (!map.credit(key).isEmpty())
                m_lines << plainCreditText(key, map.credit(key));
        }
        m_lines << comment << "";
        for (const Playpath& playpath : m_format == ExportFormat::Sok ? playpaths : std::vector<Playpath>())
            writePlaypath(playpath, level, map.isPlain(), sameRules && black == level.board);
    }

    void writeSlcLevel(const Map& map, QByteArrayList rows, bool hasNotes) {
        const QByteArray owner = map.credit("author").isEmpty() ? "copyright" : "author";
        lose(hasNotes ||
                 std::ranges::any_of(
                     map.credits, [&](const KeyValue& credit) { return credit.key != "title" && credit.key != owner; }),
             Tr::tr("notes and credits"));
        SlcLevel& level = m_slc.levels.emplace_back(
            SlcLevel{map.title.isEmpty() ? QString::number(m_number) : map.title, map.credit(owner)});
        for (QByteArray& row : rows)
            level.rows << row.replace('-', ' ');
    }

    void writePlaypath(const Playpath& playpath, const Level& level, bool plain, bool sameLevel) {
        const Replay result = replay(level.board, level.game, playpath.moves, plain);
        const QByteArray moves = playpath.moves.contains('|') && result.isComplete()
                                     ? movesText(result.play, moversOf(level.board))
                                     : playpath.moves;
        const bool fits = sameLevel && isMovesLine(moves);
        lose(!fits, Tr::tr("playpaths"));
        const std::optional<Counts> counts = result.play.isWon() ? std::optional(result.play.counts()) : std::nullopt;
        if (fits)
            m_lines << playpathLines(
                           {playpath.title, playpath.isReversed() ? moves : strictMoves({.moves = moves}), counts},
                           true)
                    << "";
    }

    const CollectionSnapshot& m_snapshot;
    const Collection& m_collection;
    ExportFormat m_format;
    QByteArrayList m_lines;
    Slc m_slc;
    Exported m_result;
    QSet<QString> m_lost;
    int m_number = 0;
};

} // namespace

Exported exportSokoban(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format) {
    return SokobanExporter(snapshot, format).run(indexes);
}

} // namespace triptych::colorban
