#include "core/colorban/checks/checks.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

namespace triptych::colorban {
namespace {

Result<Problems> runCheck(const cli::Request& request) {
    return openLeniently(request).map([&](const OpenCollection& open) {
        const auto lineSpan = [&](qint64 line) { return request.source.text.lineSpan(std::max<qint64>(line, 1) - 1); };
        if (open.slcFault)
            return Problems{error("slc-syntax", open.slcFault->message, lineSpan(open.slcFault->line))};
        Problems problems = check(open.snapshot);
        if (request.has("map"))
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.place.item >= 0 && problem.place.item != open.maps.front();
            });
        for (Problem& problem : problems) {
            const size_t level = problem.place.item;
            if (open.slc)
                problem.span = level < open.slc->levels.size() ? lineSpan(open.slc->levels[level].line) : Span();
        }
        return problems;
    });
}

} // namespace

cli::Checker collectionChecker() {
    return {runCheck, collectionOptions()};
}

} // namespace triptych::colorban
