#include "core/colorban/checks/checks.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

namespace triptych::colorban {
namespace {

/// The checks see the imported text, so this finds the line of the XML that holds a problem's row, or else its level.
Span spanInSlc(const Place& place, const Slc& slc, const Text& xml) {
    if (place.item < 0 || place.item >= std::ssize(slc.levels))
        return {};
    const SlcLevel& level = slc.levels[place.item];
    const bool hasRow = !place.cells.isNull() && place.cells.top() < std::ssize(level.rowLines);
    return xml.lineSpan(std::min<qint64>(hasRow ? level.rowLines[place.cells.top()] : level.line, xml.lineCount()) - 1);
}

Result<Problems> runCheck(const cli::Request& request) {
    return openLeniently(request).map([&](const OpenCollection& open) {
        Problems problems = check(open.snapshot);
        if (request.has("map"))
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.place.item >= 0 && problem.place.item != open.maps.front();
            });
        if (!open.slc)
            return problems;
        if (open.slc->levels.empty() && open.slcLoss())
            problems.clear();
        for (Problem& problem : problems)
            problem.span = spanInSlc(problem.place, *open.slc, request.source.text);
        append(problems, problemsOfSlc(*open.slc, request.source.text));
        return problems;
    });
}

} // namespace

cli::Checker collectionChecker() {
    return {runCheck, collectionOptions()};
}

} // namespace triptych::colorban
