#include "core/colorban/levels/replay.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

#include <QJsonArray>

namespace triptych::colorban {
namespace {

QJsonObject replayJson(const Replay& result, int map, int playpath) {
    QJsonArray movers;
    for (const Mover& mover : moversOf(result.play.engine().board()))
        movers.append(QJsonArray{mover.breed.name(), mover.place.x(), mover.place.y()});
    const Counts counts = result.play.counts();
    return {{"map", map},
            {"playpath", playpath},
            {"moves", counts.moves},
            {"interactions", counts.interactions},
            {"changes", counts.changes},
            {"complete", result.isComplete()},
            {"won", result.play.isWon()},
            {"movers", movers}};
}

QString replayLine(const Replay& result, int map, int playpath) {
    const Counts counts = result.play.counts();
    QString verdict = result.play.isWon() ? Tr::tr("wins") : Tr::tr("does not win");
    if (!result.isComplete())
        verdict = Tr::tr("stops at move %1. %2").arg(counts.moves + 1).arg(result.stoppage);
    return Tr::tr("map %1, playpath %2 (%3): %4").arg(map).arg(playpath).arg(countsText(counts), verdict) + '\n';
}

Result<cli::Answer> runReplay(const cli::Request& request) {
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    const bool given = request.has("moves");
    if (given && open->maps.size() != 1)
        return failure(Tr::tr("--moves is for one map. Name it with --map."));

    cli::Answer answer;
    QJsonArray replays;
    QJsonArray errors;
    for (const int index : open->maps) {
        const std::vector<Playpath> playpaths =
            given ? std::vector{Playpath{.moves = movesIn(request.value("moves").toUtf8())}}
                  : open->snapshot.playpaths(index);
        const Level level = playpaths.empty() ? Level() : open->snapshot.level(index);
        if (!level.fault().isEmpty())
            errors.append(QJsonObject{{"map", index + 1}, {"message", level.fault()}});
        for (int number = 1; number <= std::ssize(playpaths); ++number) {
            const Playpath& playpath = playpaths[number - 1];
            if (playpath.isReversed() && !given)
                continue;
            const bool sokobanForms = given || open->snapshot.collection().map(index).isPlain();
            const Replay result = level.fault().isEmpty()
                                      ? replay(level.board, level.game, playpath.moves, sokobanForms)
                                      : Replay{Play(level.board, level.game), level.fault()};
            replays.append(replayJson(result, index + 1, number));
            answer.text += replayLine(result, index + 1, number);
            answer.yes = answer.yes && result.isComplete();
        }
    }
    if (replays.isEmpty())
        answer.text = Tr::tr("There is no playpath to replay.") + '\n';
    answer.json = {{"replays", replays}, {"errors", errors}};
    return answer;
}

} // namespace

cli::Command replayCommand() {
    const cli::Option moves{"moves", "TEXT", Tr::tr("Replay these moves, in place of the stored ones.")};
    return {"replay", Tr::tr("Replay the playpaths of a collection."), collectionOptions() << moves, runReplay};
}

} // namespace triptych::colorban
