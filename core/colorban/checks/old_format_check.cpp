#include "core/colorban/checks/old_format_check.h"

#include "core/colorban/authoring/early_format.h"
#include "core/text/tr.h"

namespace triptych::colorban {

std::optional<Problem> checkOldFormat(const Collection& collection) {
    const std::optional<Line> mark = earlyFormatMark(collection);
    if (!mark)
        return std::nullopt;
    Problem problem = error("old-format",
                            Tr::tr("This file is in the early format that starts with :::colorban, and the game "
                                   "misreads its colours. Put each board between :::map and :::board_end."),
                            mark->span);
    if (collection.size() > 0)
        problem.fixes = {{Tr::tr("Rewrite it in the current format"),
                          [collection] { return modernizeEarlyCollection(collection); }}};
    return problem;
}

} // namespace triptych::colorban
