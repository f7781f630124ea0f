#include "core/colorban/sokoban/run_length.h"

#include "core/text/limits.h"

#include <vector>

namespace triptych::colorban {

tl::expected<QByteArray, RunFault> expandRuns(QByteArrayView packed) {
    struct Group {
        qsizetype begin;
        qsizetype times;
    };
    const qsizetype most = std::min(limits::mostExpanded(packed.size()), packed.size() + kMostRunGrowth);
    std::vector<Group> open;
    QByteArray expanded;
    qsizetype count = -1;
    for (const char symbol : packed) {
        if (symbol >= '0' && symbol <= '9') {
            count = std::min(std::max<qsizetype>(count, 0) * 10 + symbol - '0', most + 1);
            continue;
        }
        Group group{expanded.size(), count < 0 ? 1 : count};
        if (symbol == ')' && (open.empty() || count >= 0))
            return tl::unexpected(RunFault::Malformed);
        count = -1;
        if (symbol == '(') {
            open.push_back(group);
            if (open.size() > limits::kNesting)
                return tl::unexpected(RunFault::TooLarge);
            continue;
        }
        if (symbol == ')') {
            group = open.back();
            open.pop_back();
        } else {
            expanded += symbol;
        }
        if (group.times == 0)
            return tl::unexpected(RunFault::Malformed);
        if (group.begin + (expanded.size() - group.begin) * group.times > most)
            return tl::unexpected(RunFault::TooLarge);
        if (group.times > 1)
            expanded += expanded.sliced(group.begin).repeated(group.times - 1);
    }
    if (count >= 0 || !open.empty())
        return tl::unexpected(RunFault::Malformed);
    return expanded;
}

} // namespace triptych::colorban
