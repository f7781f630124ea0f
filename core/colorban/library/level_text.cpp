#include "core/colorban/library/level_text.h"

#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/library/level_facts.h"
#include "core/colorban/library/level_query.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/map_edits.h"
#include "core/colorban/writer/row_writer.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// Floor is written as `-`, since mail and forums drop spaces.
QByteArray packedRow(QByteArray row) {
    row.replace(' ', '-');
    while (row.size() > 1 && row.endsWith('-'))
        row.chop(1);
    QByteArray packed;
    for (qsizetype at = 0, run = 0; at < row.size(); at += run) {
        run = 1;
        while (at + run < row.size() && row[at + run] == row[at])
            ++run;
        packed += (run > 1 ? QByteArray::number(run) : QByteArray()) + row[at];
    }
    return packed;
}

Result<StoredSolution> chosenSolution(const CollectionSnapshot& snapshot, int index, const Level& level, int playpath) {
    const std::vector<StoredSolution> all = storedSolutions(snapshot, index, level);
    if (all.empty())
        return failure(Tr::tr("This level has no stored solution. Solve it first."));
    const auto chosen = std::ranges::find(all, playpath, &StoredSolution::playpath);
    return chosen != all.end() ? *chosen
                               : std::ranges::min(all, &SolutionFigures::hasFewerMovesThan, &StoredSolution::figures);
}

/// A gamion's map needs its rules too, so it is copied whole, less the other playpaths.
Result<QString> gamionText(const CollectionSnapshot& snapshot, int index, int keptPlaypath) {
    Collection collection = snapshot.collection();
    for (int playpath = static_cast<int>(collection.map(index).playpaths.size()); playpath-- > 0;) {
        if (playpath != keptPlaypath)
            collection = collection.edited(removePlaypath(collection, index, playpath));
    }
    return copiedMapsText(snapshot.with(collection), {index});
}

} // namespace

Result<QString> levelText(const CollectionSnapshot& snapshot, int index, LevelTextForm form, int playpath) {
    const Level level = snapshot.level(index);
    if (!level.fault().isEmpty())
        return failure(level.fault());
    const Board board = writable({level.board.cells.reframed(usedArea(level.board.cells)), level.board.walled});
    const std::optional<QByteArrayList> rows = isSokobanFile(snapshot) ? writeSokobanRows(board) : std::nullopt;
    if (form == LevelTextForm::RunLength) {
        if (!rows)
            return failure(Tr::tr("Run-length text holds only Sokoban levels."));
        QByteArrayList packed;
        std::ranges::transform(*rows, std::back_inserter(packed), packedRow);
        return QString::fromUtf8(packed.join('|') + '\n');
    }
    const Collection& collection = snapshot.collection();
    NewMap map{board, {{"title", collection.map(index).title}, {"author", authorOf(collection, index)}}};
    int kept = -1;
    if (form == LevelTextForm::WithSolution) {
        const Result<StoredSolution> solution = chosenSolution(snapshot, index, level, playpath);
        if (!solution)
            return failure(solution.error());
        kept = solution->playpath;
        Play play(level.board, level.game);
        play.replay(solution->moves);
        // The title is not translated, because other programs find a solution by its first word.
        map.playpaths = {
            {"Solution " + shortFiguresText(solution->figures), movesText(play, moversOf(level.board)), play.counts()}};
    }
    return rows ? QString::fromUtf8(mapText(map, true)) : gamionText(snapshot, index, kept);
}

} // namespace triptych::colorban
