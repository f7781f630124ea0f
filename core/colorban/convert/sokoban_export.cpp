#include "core/colorban/convert/black_board.h"
#include "core/colorban/convert/exporters.h"
#include "core/colorban/convert/free_text.h"
#include "core/colorban/convert/loss_list.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

bool hasLineBreak(const QString& value) {
    return value.trimmed().contains('\n');
}

/// Returns whether the envelope holds more than the credits that are exported, and the name of an album.
bool definesMoreThanCredits(const jwon::Value& top) {
    const auto isOtherCredit = [](const jwon::Value& credit) { return !isCreditKey(credit.key.toUtf8()); };
    const auto isDefinition = [](const jwon::Value& member) {
        return member.key != "credits" && member.key != "collection" && (!member.isObject() || !member.items.empty());
    };
    return std::ranges::any_of(top.members(), isDefinition) ||
           std::ranges::any_of(top["credits"].members(), isOtherCredit) ||
           std::ranges::any_of(top["collection"]["credits"].members(), isOtherCredit);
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
        const QByteArray bytes = m_format == ExportFormat::Slc ? writeSlc(m_slc) : m_lines.join('\n');
        const QByteArray replacement = QString(QChar::ReplacementCharacter).toUtf8();
        if (bytes.contains(replacement) && !m_collection.text().bytes().contains(replacement))
            m_losses.add(Tr::tr("characters that are not UTF-8 (read the file in its own encoding)"), 0);
        return {bytes, m_losses.phrases(m_words)};
    }

private:
    void lose(bool lost, const QString& what) {
        if (lost)
            m_losses.add(what, m_number);
    }

    QByteArray creditLine(const QByteArray& key, const QString& value) {
        lose(hasLineBreak(value), Tr::tr("line breaks in titles and credits"));
        return plainCreditText(key, value);
    }

    /// Returns the lines of the header's credits as they are written, so `Collection:` and `Set:` keep their keys. The
    /// envelope's credits follow, which override them.
    std::vector<std::pair<QByteArray, QByteArray>> collectionCredits() {
        std::vector<std::pair<QByteArray, QByteArray>> credits;
        for (const KeyValue& credit : m_collection.header().credits) {
            const QByteArray line = m_collection.text().slice(credit.line.span);
            const QByteArray writtenKey = readKeyLine(line).value_or(KeyLine{credit.key}).key;
            if (!credit.value.isEmpty())
                credits.emplace_back(credit.key, plainCreditText(writtenKey, credit.value));
        }
        for (const QByteArray& key : creditKeys()) {
            if (const QString value = m_collection.credit(key); value != valueOfKey(m_collection.header().credits, key))
                credits.emplace_back(key, creditLine(key, value));
        }
        return credits;
    }

    void writeHeader() {
        lose(definesMoreThanCredits(m_collection.envelope()->top),
             Tr::tr("the envelope's games, albums and other definitions"));
        const QByteArrayList raw = rawHeaderNotes(m_collection);
        const QByteArrayList comment = commentBlock(freeHeader(m_collection));
        const QByteArray owner = m_collection.credit("author").isEmpty() ? "copyright" : "author";
        m_lines << raw;
        // SLC has elements for four credits. The others go into its description.
        QByteArrayList description;
        for (const auto& [key, line] : collectionCredits()) {
            m_lines << line;
            const bool hasElement = key == "title" || key == owner || key == "email" || key == "web_site";
            if (!hasElement || !line.endsWith(onOneLine(m_collection.credit(key))))
                description << line;
        }
        m_lines << comment;
        if (!m_lines.isEmpty())
            m_lines << "";
        description << comment.value(1) << raw;
        m_slc = {m_collection.credit("title"), QString::fromUtf8(description.join('\n')).trimmed(),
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
        // A solution in a file of its own stays there, and so is not lost.
        lose(!map.playpaths.empty() && m_format != ExportFormat::Sok,
             m_words.say(Tr::tr("playpaths"), Tr::tr("solutions")));

        const QByteArrayList rows = sokobanRows(black);
        const QByteArrayList comment = commentBlock(freeNotes(map, m_collection.header().macros));
        if (m_format == ExportFormat::Slc) {
            writeSlcLevel(map, rows, !comment.isEmpty());
            return;
        }
        m_lines << rows;
        writeCredits(map);
        m_lines << comment << "";
        for (const Playpath& playpath :
             m_format == ExportFormat::Sok ? m_snapshot.playpaths(index) : std::vector<Playpath>())
            writePlaypath(map, playpath, level, sameRules && black == level.board);
    }

    /// Writes every credit, also one that a later one of its key overrides. The title comes first.
    void writeCredits(const Map& map) {
        std::vector<KeyValue> credits = map.credits;
        if (valueOfKey(credits, "title").isEmpty())
            credits.push_back({"title", map.title});
        std::ranges::stable_partition(credits, [](const KeyValue& credit) { return credit.key == "title"; });
        for (const KeyValue& credit : credits) {
            if (!credit.value.isEmpty() && !map.credit(credit.key).isEmpty())
                m_lines << creditLine(credit.key, credit.value);
        }
        if (!map.key.isEmpty())
            m_lines << "ID: " + onOneLine(map.key);
    }

    void writeSlcLevel(const Map& map, QByteArrayList rows, bool hasNotes) {
        const QByteArray owner = map.credit("author").isEmpty() ? "copyright" : "author";
        const auto isLost = [&](const KeyValue& credit) {
            return !credit.value.isEmpty() &&
                   ((credit.key != "title" && credit.key != owner) || credit.value != map.credit(credit.key));
        };
        lose(hasNotes || std::ranges::any_of(map.credits, isLost), Tr::tr("notes and credits"));
        lose(!map.key.isEmpty() && !map.title.isEmpty() && map.key != map.title,
             m_words.say(Tr::tr("the keys of maps"), Tr::tr("the IDs of levels")));
        const QString name = map.key.isEmpty() ? QString::number(m_number) : map.key;
        SlcLevel& level =
            m_slc.levels.emplace_back(SlcLevel{map.title.isEmpty() ? name : map.title, map.credit(owner)});
        for (QByteArray& row : rows)
            level.rows << row.replace('-', ' ');
    }

    void writePlaypath(const Map& map, const Playpath& playpath, const Level& level, bool sameLevel) {
        const Replay result = replay(level.board, level.game, playpath.moves, map.isPlain());
        QByteArray moves = playpath.moves.contains('|') && result.isComplete()
                               ? movesText(result.play, moversOf(level.board))
                               : playpath.moves;
        if (!sameLevel || !isMovesLine(moves)) {
            lose(true, m_words.say(Tr::tr("playpaths"), Tr::tr("solutions")));
            return;
        }
        // A line needs a letter to be moves, which the last line would lack if it held only a `)` or the `*` mark.
        if (!playpath.isReversed())
            moves = expandRuns(moves).value_or(moves);
        while (moves.endsWith('*'))
            moves.chop(1);
        lose(hasLineBreak(playpath.title), Tr::tr("line breaks in titles and credits"));
        const std::optional<Counts> counts = result.play.isWon() ? std::optional(result.play.counts()) : std::nullopt;
        const bool optimal = counts && playpath.claim && playpath.claim->optimal;
        m_lines << playpathLines({playpath.title, moves, counts, optimal}, true);
        if (optimal && !playpath.title.isEmpty())
            m_lines << "Optimal: fewest moves";
        m_lines << solutionNotes(map, playpath, m_collection.header().macros) << "";
    }

    const CollectionSnapshot& m_snapshot;
    const Collection& m_collection;
    ExportFormat m_format;
    QByteArrayList m_lines;
    Slc m_slc;
    Words m_words = wordsOf(m_snapshot);
    LossList m_losses;
    int m_number = 0; ///< of the map that is being written, from 1; 0 during the header
};

} // namespace

Exported exportSokoban(const CollectionSnapshot& snapshot, const std::vector<int>& indexes, ExportFormat format) {
    return SokobanExporter(snapshot, format).run(indexes);
}

} // namespace triptych::colorban
