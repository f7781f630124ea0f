#include "core/text/problem.h"

#include <algorithm>

namespace triptych {

void append(Problems& problems, Problems more) {
    std::ranges::move(more, std::back_inserter(problems));
}

void sortByPlace(Problems& problems) {
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.span.begin; });
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace triptych
