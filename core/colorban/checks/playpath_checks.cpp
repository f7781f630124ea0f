#include "core/colorban/checks/map_checks.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// A playpath may be a hint or a saved game, so only one that calls itself a solution must win.
bool claimsToWin(const Playpath& playpath) {
    return playpath.claim || playpath.span.isEmpty() || playpath.title.contains("solution", Qt::CaseInsensitive);
}

std::optional<Problem> checkClaim(const Claim& claim, Counts counts) {
    const std::array actual{counts.moves, counts.interactions, counts.changes};
    if (std::equal(claim.counts.begin(), claim.counts.end(), actual.begin()))
        return std::nullopt;
    return warning("playpath-counts", Tr::tr("These counts are wrong: the playpath makes %1.").arg(countsText(counts)),
                   claim.line, {},
                   {Fix::of(Tr::tr("Correct the counts"),
                            {{claim.line, directiveText(claim.optimal ? "optpath" : "solpath", countsText(counts))}})});
}

std::optional<Problem> checkPlaypath(const Examined& examined, const Playpath& playpath, int number) {
    const Replay result =
        replay(examined.level.board, examined.level.game, playpath.moves, examined.map.isPlain(), examined.words);
    const Counts counts = result.play.counts();
    if (result.isComplete() && result.play.isWon())
        return playpath.claim ? checkClaim(*playpath.claim, counts) : std::nullopt;
    if (result.isComplete() && !claimsToWin(playpath))
        return std::nullopt;

    const bool inThisFile = !playpath.span.isEmpty();
    const Span span = inThisFile ? lineAt(examined.map.bytes, playpath.span.begin).span : examined.map.firstLine();
    Problem problem =
        result.isComplete()
            ? warning("playpath-no-win",
                      examined.words
                          .say(Tr::tr("Playpath %1 is stored as a solution, and does not win."),
                               Tr::tr("Solution %1 does not solve the level."))
                          .arg(number + 1),
                      span)
            : warning("playpath-stops",
                      examined.words
                          .say(Tr::tr("Playpath %1 stops at move %2. %3"), Tr::tr("Solution %1 stops at move %2. %3"))
                          .arg(number + 1)
                          .arg(counts.moves + 1)
                          .arg(result.stoppage),
                      span);
    problem.isPastLimit = result.isPastLimit;
    if (inThisFile)
        problem.fixes = {examined.fix(
            examined.words.say(Tr::tr("Remove the playpath"), Tr::tr("Remove the solution")),
            [number](const Collection& collection, int index) { return removePlaypath(collection, index, number); })};
    return problem;
}

} // namespace

Problems checkPlaypaths(const Examined& examined, const std::stop_token& stop) {
    const std::vector<Playpath> playpaths = examined.snapshot.playpaths(examined.index);
    Problems problems;
    for (int number = 0;
         number < std::ssize(playpaths) && problems.size() < limits::kProblemsOfAKind && !stop.stop_requested();
         ++number) {
        if (playpaths[number].isReversed())
            continue;
        if (std::optional<Problem> problem = checkPlaypath(examined, playpaths[number], number))
            problems.push_back(std::move(*problem));
    }
    return problems;
}

} // namespace triptych::colorban
