#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/play/scene_rating.h"
#include "core/bowling/play/session.h"
#include "core/bowling/play/verdict.h"
#include "core/colorban/difficulty/wording.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/playtest/playtest.h"
#include "core/colorban/progress/level_progress.h"
#include "core/colorban/results/result_store.h"
#include "core/project/verdict_record.h"
#include "core/ultrapool/progress/saved_match.h"
#include "core/ultrapool/table/table.h"
#include "tests/fuzz/trial.h"

namespace triptych::fuzz {
namespace {

void trySavedThrows(Trial& trial, const Record& record) {
    static const bowling::PlayableScene playable{
        {{{0, -5, 1}}, {{0, 5, 1}}},
        -5,
        bowling::meshOf({bowling::Face::of({{{-50, -50, 0}, {50, -50, 0}, {0, 50, 0}}}, {})})};
    std::optional<bowling::Session> session = bowling::Session::resumed(playable, record.value);
    if (!session)
        return trial.refuse();
    const std::optional<bowling::Session> again = bowling::Session::resumed(playable, session->saved());
    trial.expect(again && again->states() == session->states() && again->throwsUsed() == session->throwsUsed(),
                 "a resumed game is saved and read back");
    session->advance(1);
    session->takeBack();
}

void trySavedMatch(Trial& trial, const Record& record) {
    static const ultrapool::SharedTable table =
        ultrapool::parseTable(Text(QByteArray("3 6 16\n********\n*P____R*\n*_1__2_*\n*__B__P*\n********\n")));
    ultrapool::Match match;
    match.setTable(table->layout);
    if (!resumeMatch(match, record.value))
        return trial.refuse();
    ultrapool::Match again;
    again.setTable(table->layout);
    trial.expect(resumeMatch(again, saveMatch(match)) && saveMatch(again) == saveMatch(match),
                 "a resumed match is saved and read back");
    if (trial.below(2) == 0 && match.canTakeBack())
        match.takeBack();
    if (!(match.canRepeat() && match.repeatLastShot()) && !match.shoot({0, {3, 1}}))
        match.shoot({1, {-3, 1}});
    match.advance(5);
    for (const ultrapool::BallState& ball : match.balls())
        trial.expect(std::isfinite(ball.position.manhattanLength()), "the balls stay at finite places");
}

const colorban::Level& storedLevel() {
    // A result's moves are stored for one way round of the level. This one is the same every way round.
    static const QByteArray cross = "#######\n###.###\n###$###\n#.$@$.#\n###$###\n###.###\n#######\n";
    static const colorban::Level level = colorban::CollectionSnapshot(colorban::Collection(Text(cross))).level(0);
    return level;
}

/// Wins and bookmarks are such letters too.
void trySavedMoves(Trial& trial, const Record& record) {
    const colorban::SavedGame game = colorban::SavedGame::of(record);
    colorban::PlayTest test;
    test.setLevel(storedLevel().board, storedLevel().game, false);
    test.setLine(colorban::readMoves(game.letters, test.movers(), false).moves);
    test.seek(game.place);
    if (test.length() == 0)
        return trial.refuse();
    trial.expect(colorban::readMoves(test.movesText(), test.movers(), false).moves == test.play().moves(),
                 "the moves that were made are read back");
}

void trySolveResult(Trial& trial, const Record& record) {
    const std::optional<colorban::SolveResult> result = colorban::resultOfRecord(record.value, storedLevel());
    if (!result)
        return trial.refuse();
    result->sentence(trial.below(2) == 0);
    difficultyText(result->rating);
    const double difficulty = result->rating.difficulty.value_or(0);
    trial.expect(difficulty >= 0 && difficulty <= 100, "a level's difficulty is on its scale");
    trial.expect(std::isfinite(result->solution.seconds) && result->solution.seconds >= 0, "a search took some time");
}

void trySteadyThrow(Trial& trial, const Record& record) {
    bowling::Findings findings{.pins = 10};
    findings.steady = bowling::steadyThrowIn(record, findings.pins);
    if (!findings.steady)
        return trial.refuse();
    verdictOf(findings);
    const double difficulty = difficultyOf(findings).value_or(-1);
    trial.expect(difficulty >= 0 && difficulty <= 100, "a scene's difficulty is on its scale");
}

void tryProjectVerdict(Trial& trial, const Record& record) {
    const std::optional<LevelVerdict> verdict = verdictIn(record);
    if (!verdict)
        return trial.refuse();
    trial.expect(verdictIn(recordOf(*verdict)).value_or(LevelVerdict()).grade == verdict->grade,
                 "a verdict is stored and read back");
}

} // namespace

void tryProgress(Trial& trial) {
    // The input's first letter says which kind of record the rest is.
    static const QHash<QByteArray, void (*)(Trial&, const Record&)> kinds{
        {"b", trySavedThrows}, {"u", trySavedMatch},  {"c", trySavedMoves},
        {"r", trySolveResult}, {"s", trySteadyThrow}, {"v", tryProjectVerdict}};
    const QByteArray bytes = trial.text().bytes();
    if (const auto tryKind = kinds.value(bytes.left(1)))
        tryKind(trial, {bytes.mid(1)});
    else
        trial.refuse();
}

} // namespace triptych::fuzz
