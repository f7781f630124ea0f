#include "core/colorban/generator/kept_levels.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/generator/generated_text.h"

namespace triptych::colorban {

Result<Rearrangement> addKeptLevels(const CollectionSnapshot& snapshot, std::span<const KeptLevel> levels) {
    EditSequence sequence(snapshot);
    for (const KeptLevel& kept : levels) {
        const int end = sequence.collection().size();
        sequence.apply(generatedText({&kept.level, 1}, snapshot, kept.albumKey, end + 1, true)
                           .and_then([&](const Text& text) {
                               return pasteMaps(sequence.snapshot(), end, QString::fromUtf8(text.bytes()));
                           })
                           .map([](const Rearrangement& pasted) { return pasted.edits; }));
    }
    // A Sokoban file that gains a Colorban map must name its game, or the original player would take another.
    bool addsColorbanMap = false;
    for (int index = snapshot.collection().size(); index < sequence.collection().size(); ++index)
        addsColorbanMap = addsColorbanMap || !sequence.collection().map(index).isPlain();
    if (addsColorbanMap && !namedAlbum(sequence.top()).exists())
        settleEnvelope(sequence);
    return inserted(sequence, snapshot.collection().size(), static_cast<int>(levels.size()));
}

Result<Text> collectionOfKeptLevels(std::span<const KeptLevel> levels) {
    const CollectionSnapshot noFile{Collection(Text())};
    return generatedText({&levels.front().level, 1}, noFile, levels.front().albumKey).and_then([&](const Text& text) {
        const CollectionSnapshot first{Collection(text)};
        return addKeptLevels(first, levels.subspan(1)).map([&](const Rearrangement& added) {
            return first.collection().edited(added.edits).text();
        });
    });
}

} // namespace triptych::colorban
