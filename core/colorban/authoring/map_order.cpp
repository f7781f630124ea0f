#include "core/colorban/authoring/map_order.h"

#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {

Result<Rearrangement> reorderMaps(const CollectionSnapshot& snapshot, const std::vector<int>& order) {
    const int count = snapshot.collection().size();
    Q_ASSERT(std::ssize(order) == count);
    EditSequence sequence(snapshot);
    sequence.apply(arrangeMaps(snapshot.collection(), order));
    if (sequence.collection().size() != count)
        return failure(Tr::tr("The text between the levels would swallow some of them. Problems says why."));
    std::vector<int> newIndexes(count);
    for (int to = 0; to < count; ++to)
        newIndexes[order[to]] = to;
    sequence.apply(mendReferences(snapshot, sequence.collection(), [&](int old) { return newIndexes[old]; }));
    return sequence.edits().map([&](const Edits& edits) { return Rearrangement{edits, newIndexes, {}}; });
}

} // namespace triptych::colorban
