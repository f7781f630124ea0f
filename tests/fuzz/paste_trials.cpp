#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/early_format.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "tests/fuzz/trial.h"

namespace triptych::fuzz {
namespace {

/// This and the next two return whether the text held anything of their kind.
bool tryPastedMoves(Trial& trial, const colorban::Level& level) {
    const colorban::Replay played =
        colorban::replay(level.board, level.game, colorban::movesIn(trial.text().bytes()), true);
    const QByteArray copied = colorban::movesText(played.play, colorban::moversOf(level.board));
    const colorban::Replay again = colorban::replay(level.board, level.game, colorban::movesIn(copied), true);
    trial.expect(again.play.moves() == played.play.moves(), "copied moves are pasted as the same moves");
    return !played.play.moves().empty();
}

bool tryPastedLevels(Trial& trial, const colorban::CollectionSnapshot& target) {
    const int position = trial.below(2);
    const Result<colorban::Rearrangement> pasted =
        colorban::pasteMaps(target, position, QString::fromUtf8(trial.text().bytes()));
    if (!pasted)
        return false;
    const colorban::CollectionSnapshot after(colorban::Collection(target.collection().text().edited(pasted->edits)));
    if (trial.expect(after.collection().size() == 1 + std::ssize(pasted->placed), "each pasted level is one level"))
        trial.expect(after.level(pasted->newIndexes[0]).board == target.level(0).board, "the old level stays");
    return true;
}

bool tryEarlyCollection(Trial& trial) {
    const Edits edits = colorban::modernizeEarlyCollection(colorban::Collection(trial.text()));
    trial.apply(edits);
    return !edits.empty();
}

} // namespace

void tryPaste(Trial& trial) {
    static const std::array targets{
        colorban::CollectionSnapshot(colorban::Collection(Text(QByteArray("######\n#@-$.#\n#----#\n######\n")))),
        colorban::CollectionSnapshot(
            colorban::Collection(Text(QByteArray(":::map\n######\n#a-A1#\n#b-B2#\n######\n:::board_end\n"))))};
    bool holdsAny = tryPastedLevels(trial, targets[trial.below(2)]);
    holdsAny = tryEarlyCollection(trial) || holdsAny;
    for (const colorban::CollectionSnapshot& target : targets)
        holdsAny = tryPastedMoves(trial, target.level(0)) || holdsAny;
    if (!holdsAny)
        trial.refuse();
}

} // namespace triptych::fuzz
