#include "core/colorban/checks/old_format_check.h"

#include "core/colorban/authoring/early_format.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

std::optional<Problem> checkOldFormat(const CollectionSnapshot& snapshot) {
    const Collection& collection = snapshot.collection();
    const std::optional<Line> mark = earlyFormatMark(collection);
    if (!mark)
        return std::nullopt;
    Problem problem = error("old-format",
                            Tr::tr("This file is in the early format that starts with :::colorban, and the game "
                                   "misreads its colours. Put each board between :::map and :::board_end."),
                            mark->span);
    if (collection.size() > 0)
        problem.fixes = {{Tr::tr("Rewrite it in the current format"), [snapshot] {
                              EditSequence sequence(snapshot);
                              sequence.apply(modernizeEarlyCollection(snapshot.collection()));
                              settleEnvelope(sequence);
                              return sequence.edits().value_or(Edits());
                          }}};
    return problem;
}

} // namespace triptych::colorban
