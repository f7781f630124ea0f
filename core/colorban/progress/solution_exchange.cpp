#include "core/colorban/progress/solution_exchange.h"

#include "core/colorban/authoring/edit_sequence.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/progress/progress_key.h"
#include "core/colorban/writer/map_edits.h"

namespace triptych::colorban {
namespace {

/// Returns the wins as playpaths. They are replayed, so that nothing that does not win is ever written as a solution.
std::vector<NewPlaypath> playpathsOf(const Level& level, const BestWins& bests) {
    const std::vector<Win> wins = bests.distinct();
    std::vector<NewPlaypath> playpaths;
    for (const Win& win : wins) {
        const Replay played = replay(level.board, level.game, win.letters, false);
        // Sokoban programs know a solution by this English word in its title.
        const char* title = wins.size() == 1 ? "Solution" : win == bests.byMoves ? "Solution/Moves" : "Solution/Pushes";
        if (played.isComplete() && played.play.isWon())
            playpaths.push_back({title, win.letters, played.play.counts()});
    }
    return playpaths;
}

} // namespace

ExportedSolutions exportSolutions(ProgressStore& store, const CollectionSnapshot& levels, const std::stop_token& stop) {
    QList<QByteArray> keys;
    for (int index = 0; index < levels.collection().size() && !stop.stop_requested(); ++index) {
        const Level level = levels.level(index);
        keys << progressKey(level.board, level.game);
    }
    const Records won = store.find(kBestRecord, keys);
    ExportedSolutions exported;
    for (int index = 0; index < keys.size() && !stop.stop_requested(); ++index) {
        if (!won.contains(keys[index]))
            continue;
        const Level level = levels.level(index);
        const Map& map = levels.collection().map(index);
        const std::optional<BestWins> bests = LevelProgress(store, level.board, level.game).bests();
        const NewMap written{
            level.board,
            {{"title", map.title.isEmpty() ? QString::number(index + 1) : map.title}, {"author", map.credit("author")}},
            bests ? playpathsOf(level, *bests) : std::vector<NewPlaypath>()};
        exported.bytes += (exported.levels++ > 0 ? "\n" : "") + mapText(written, true);
    }
    return exported;
}

ImportedSolutions importSolutions(ProgressStore& store, const CollectionSnapshot& source,
                                  const CollectionSnapshot& played, const std::stop_token& stop) {
    QMultiHash<QByteArray, int> playedByBoard;
    for (int index = 0; index < played.collection().size() && !stop.stop_requested(); ++index)
        playedByBoard.insert(progressKey(played.level(index).board, {}), index);
    ImportedSolutions imported;
    for (int index = 0; index < source.collection().size() && !stop.stop_requested(); ++index) {
        std::vector<Level> levels{source.level(index)};
        for (const int same : playedByBoard.values(progressKey(levels.front().board, {})))
            levels.push_back(played.level(same));
        for (const Playpath& playpath : source.playpaths(index)) {
            bool wins = false;
            bool isBetter = false;
            for (const Level& level : levels) {
                const Replay replayed = replay(level.board, level.game, playpath.moves, true);
                if (!replayed.isComplete() || !replayed.play.isWon() || replayed.play.moves().empty())
                    continue;
                wins = true;
                isBetter = LevelProgress(store, level.board, level.game).recordWin(replayed.play).isAny() || isBetter;
            }
            ++(wins ? imported.winning : imported.notWinning);
            imported.better += isBetter ? 1 : 0;
        }
    }
    return imported;
}

Result<Edits> storeWins(const CollectionSnapshot& snapshot, int index, const BestWins& wins) {
    const Level level = snapshot.level(index);
    const std::vector<Mover> movers = moversOf(level.board);
    const std::vector<Playpath> stored = snapshot.playpaths(index);
    EditSequence sequence(snapshot);
    for (const NewPlaypath& win : playpathsOf(level, wins)) {
        const std::vector<Move> moves = readMoves(win.moves, movers, false).moves;
        const auto isSame = [&](const Playpath& each) { return readMoves(each.moves, movers, true).moves == moves; };
        const int last = static_cast<int>(sequence.collection().map(index).playpaths.size());
        if (std::ranges::none_of(stored, isSame))
            sequence.apply(setPlaypath(sequence.collection(), index, last, win));
    }
    return sequence.edits();
}

} // namespace triptych::colorban
