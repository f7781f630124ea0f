#include "core/colorban/solver/bitboards/lost_patterns.h"

namespace triptych::colorban::solver {
namespace {

Word foldedWords(Key boxes) {
    Word folded = 0;
    for (const Word word : boxes)
        folded |= word;
    return folded;
}

} // namespace

void LostPatterns::add(Key boxes, Key reach) {
    const std::lock_guard lock(m_mutex);
    std::vector<Word>& words = m_words.emplace_back(2 * boxes.size());
    std::ranges::copy(reach, std::ranges::copy(boxes, words.begin()).out);
    const Pattern pattern{foldedWords(boxes), words.data()};
    // With the blocks that it has outgrown, a list takes about three times the size of its items.
    constexpr std::size_t kBytesPerListing = 3 * sizeof(Pattern);
    forEachCell(boxes, [&](FloorCell box) {
        m_byCell[box].append(pattern);
        m_bytes += kBytesPerListing;
    });
    m_all.append(pattern);
    m_bytes += 2 * kBytesPerListing + words.size() * sizeof(Word);
}

bool LostPatterns::matchesAny(std::span<const Pattern> patterns, Key boxes, FloorCell hero, WorkMeter& meter) {
    constexpr int kPatternsPerWork = 12;
    meter.spend(1 + std::ssize(patterns) / kPatternsPerWork);
    const Word empty = ~foldedWords(boxes);
    for (const Pattern& pattern : patterns) {
        if ((pattern.folded & empty) != 0) [[likely]]
            continue;
        Word missing = 0;
        for (std::size_t i = 0; i < boxes.size(); ++i)
            missing |= pattern.words[i] & ~boxes[i];
        if (missing == 0 && hasCell({pattern.words + boxes.size(), boxes.size()}, hero))
            return true;
    }
    return false;
}

} // namespace triptych::colorban::solver
