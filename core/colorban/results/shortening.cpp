#include "core/colorban/results/shortening.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/writer/note_edits.h"

#include <QRegularExpression>
#include <QSet>

namespace triptych::colorban {
namespace {

std::optional<StoredSolution> startOf(const std::vector<StoredSolution>& stored, int playpath, Metric by) {
    if (stored.empty())
        return std::nullopt;
    if (const auto chosen = std::ranges::find(stored, playpath, &StoredSolution::playpath); chosen != stored.end())
        return *chosen;
    return std::ranges::min(
        stored, by == Metric::Moves ? &SolutionFigures::hasFewerMovesThan : &SolutionFigures::hasFewerPushesThan,
        &StoredSolution::figures);
}

bool isAsGoodInBoth(const SolutionFigures& one, const SolutionFigures& other) {
    return one.moves <= other.moves && one.pushes <= other.pushes;
}

/// Other programs put a solution's figures into its title, as in "Solution 33/8".
QString withNewFigures(QString title, const SolutionFigures& was, const SolutionFigures& is) {
    const QRegularExpression old(QString(R"(\b%1/%2(/\d+)*\b)").arg(was.moves).arg(was.pushes));
    return title.replace(old, shortFiguresText(is));
}

Edits storeShortening(const CollectionSnapshot& snapshot, int index, const Shortening& shortening) {
    const Level level = snapshot.level(index);
    Play play(level.board, level.game);
    if (shortening.best.moves.empty() || !play.replay(shortening.best.moves) || !play.isWon())
        return {};
    const Collection& collection = snapshot.collection();
    const std::vector<Playpath>& own = collection.map(index).playpaths;
    const std::vector<StoredSolution> stored = storedSolutions(snapshot, index, level);
    const SolutionFigures figures = figuresOf(play);
    NewPlaypath written{
        {}, movesText(play, moversOf(level.board)), play.counts(), shortening.best.optimal == Metric::Moves};

    const auto start = std::ranges::find_if(stored, [&](const StoredSolution& solution) {
        return shortening.start && solution.moves == shortening.start->moves && solution.playpath < std::ssize(own);
    });
    if (start != stored.end() && isAsGoodInBoth(figures, start->figures)) {
        const Playpath& old = own[start->playpath];
        // Only a directive can hold the proof.
        const bool gainsProof = written.optimal && !old.bare && !(old.claim && old.claim->optimal);
        written.title = withNewFigures(old.title, start->figures, figures);
        return gainsProof || !isAsGoodInBoth(start->figures, figures)
                   ? setPlaypath(collection, index, start->playpath, written)
                   : Edits();
    }
    if (std::ranges::any_of(stored,
                            [&](const StoredSolution& other) { return isAsGoodInBoth(other.figures, figures); }))
        return {};
    // The title is not translated, because other programs find a solution by its first word.
    written.title = shortening.by == Metric::Moves ? "Solution (best moves)" : "Solution (best pushes)";
    return setPlaypath(collection, index, static_cast<int>(own.size()), written);
}

} // namespace

int Shortening::gain() const {
    if (!start)
        return 0;
    return by == Metric::Moves ? start->figures.moves - figures.moves : start->figures.pushes - figures.pushes;
}

Shortening shortenMap(const CollectionSnapshot& snapshot, int index, int playpath, Metric by, SolveOptions limits,
                      const std::stop_token& stop, const std::function<void(const Shortening&)>& report) {
    const Level level = snapshot.level(index);
    Shortening state{snapshot.collection().sharedMap(index), index, by,
                     startOf(storedSolutions(snapshot, index, level), playpath, by)};
    if (!level.fault().isEmpty())
        return state;
    const auto take = [&](const Solution& solution) {
        state.best = solution;
        state.figures = figuresOf(level.board, level.game, solution.moves);
        if (report)
            report(state);
    };
    const Engine position(level.board, level.game);
    if (state.start) {
        take({.verdict = Verdict::Solved, .moves = state.start->moves});
    } else {
        take({});
        take(solve(position, limits, stop));
        if (limits.timeLimit)
            *limits.timeLimit -= std::chrono::duration<double>(state.best.seconds);
    }
    state.first = state.figures;
    if (state.best.verdict != Verdict::Solved || state.best.optimal == by)
        return state;
    limits.optimal = by;
    limits.previous = state.best.moves;
    limits.improved = take;
    const Solution found = state.best;
    if (Solution shortest = shorten(position, limits, stop); shortest.verdict == Verdict::Solved) {
        shortest.seconds += found.seconds;
        shortest.positions += found.positions;
        shortest.work += found.work;
        take(shortest);
    }
    return state;
}

Edits storeShortenings(const CollectionSnapshot& snapshot, const std::vector<Shortening>& shortenings) {
    const Collection& collection = snapshot.collection();
    QHash<const Map*, int> indexes;
    for (int index = 0; index < collection.size(); ++index)
        indexes.insert(&collection.map(index), index);
    Edits edits;
    QSet<int> done;
    for (const Shortening& shortening : shortenings) {
        // Maps with the same text may be one object, so a map is first looked for in its old place.
        const bool hasStayed =
            shortening.index < collection.size() && collection.sharedMap(shortening.index) == shortening.map;
        const int index = hasStayed ? shortening.index : indexes.value(shortening.map.get(), shortening.index);
        if (index < collection.size() && !done.contains(index))
            append(edits, storeShortening(snapshot, index, shortening));
        done << index;
    }
    return edits;
}

} // namespace triptych::colorban
