#include "core/colorban/convert/to_colorban.h"

#include "core/colorban/convert/convert.h"
#include "core/colorban/jwon/member_edits.h"
#include "core/colorban/writer/map_rewriter.h"

#include <numeric>

namespace triptych::colorban {

Result<Text> convertedToColorban(const CollectionSnapshot& snapshot) {
    std::vector<int> all(snapshot.collection().size());
    std::iota(all.begin(), all.end(), 0);
    return exportMaps(snapshot, all, ExportFormat::Gamion).and_then([&](const Exported& gamion) {
        const Collection collection{Text(gamion.bytes)};
        Edits edits;
        for (int index = 0; index < collection.size(); ++index) {
            MapRewriter rewriter(collection, index);
            if (rewriter.map().isPlain())
                rewriter.makeColorban();
            append(edits, rewriter.edits());
        }
        // The real game plays a collection that names no game by other rules.
        const Collection maps = collection.edited(edits);
        return jwon::setMember(maps.text(), *maps.envelope(), {"collection", "akey"},
                               jwon::Value::of(snapshot.albumKey()))
            .map([&](const Edits& naming) { return maps.text().edited(naming); });
    });
}

} // namespace triptych::colorban
