#include "core/colorban/authoring/map_order.h"

#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

#include <numeric>

namespace triptych::colorban {

Result<Rearrangement> reorderMaps(const CollectionSnapshot& snapshot, const std::vector<int>& order,
                                  const std::stop_token& cancel) {
    const int count = snapshot.collection().size();
    Q_ASSERT(std::ssize(order) == count);
    std::vector<int> standing(count);
    std::iota(standing.begin(), standing.end(), 0);
    std::vector<int> newIndexes(count);
    EditSequence sequence(snapshot);
    for (int to = 0; to < count && !cancel.stop_requested(); ++to) {
        const auto from = std::find(standing.begin() + to, standing.end(), order[to]);
        sequence.apply(moveMap(sequence.collection(), int(from - standing.begin()), to));
        if (sequence.collection().size() != count)
            return failure(Tr::tr("The text between the maps would swallow some of them. Problems says why."));
        std::rotate(standing.begin() + to, from, from + 1);
        newIndexes[order[to]] = to;
    }
    sequence.apply(mendReferences(snapshot, sequence.collection(), [&](int old) { return newIndexes[old]; }));
    return sequence.edits().map([&](const Edits& edits) { return Rearrangement{edits, newIndexes, {}}; });
}

} // namespace triptych::colorban
