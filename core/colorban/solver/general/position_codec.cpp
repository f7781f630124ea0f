#include "core/colorban/solver/general/position_codec.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace triptych::colorban::solver {

PositionCodec::PositionCodec(const Engine& engine) : m_codeOfCell(engine.cellCount()), m_values(engine.moverCount()) {
    for (int cell = 0; cell < engine.cellCount(); ++cell) {
        if (engine.isInPlay(cell) || engine.moverAt(cell) != Engine::kNobody) {
            m_codeOfCell[cell] = int(m_cellOfCode.size());
            m_cellOfCode.push_back(cell);
        }
    }
    const int bits = int(std::bit_width(m_cellOfCode.size() | 1));
    const int perWord = 64 / bits;
    m_fieldMask = (Word{1} << bits) - 1;
    m_words = std::max(1, (engine.moverCount() + perWord - 1) / perWord);
    m_boxMask.resize(m_words);
    m_boxKey.resize(m_words);

    std::vector<int> movers(engine.moverCount());
    std::iota(movers.begin(), movers.end(), 0);
    std::ranges::stable_sort(movers, {}, [&](int mover) { return engine.breedOf(mover).index(); });
    for (int i = 0; i < engine.moverCount(); ++i) {
        const Breed breed = engine.breedOf(movers[i]);
        const int first = i > 0 && engine.breedOf(movers[i - 1]) == breed ? m_fields.back().first : i;
        const BitField& bitField = m_fields.emplace_back(BitField{movers[i], first, i / perWord, i % perWord * bits});
        if (breed.race == Race::Box)
            m_boxMask[bitField.word] |= m_fieldMask << bitField.shift;
    }
}

void PositionCodec::encode(std::span<const int> cells, std::span<Word> key) {
    // An insertion sort, because one move leaves the pieces nearly in order.
    for (int i = 0; i < std::ssize(m_fields); ++i) {
        const int code = m_codeOfCell[cells[m_fields[i].mover]];
        int at = i;
        for (; at > m_fields[i].first && m_values[at - 1] > code; --at)
            m_values[at] = m_values[at - 1];
        m_values[at] = code;
    }
    Word word = 0;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const BitField& bitField = m_fields[i];
        word = (bitField.shift == 0 ? 0 : word) | Word(m_values[i]) << bitField.shift;
        key[bitField.word] = word;
    }
}

void PositionCodec::decode(Key key, Engine& engine) {
    for (const BitField& bitField : m_fields)
        m_values[bitField.mover] = m_cellOfCode[(key[bitField.word] >> bitField.shift) & m_fieldMask];
    engine.setPositions(m_values);
}

Key PositionCodec::boxesOf(Key key) {
    std::ranges::transform(key, m_boxMask, m_boxKey.begin(), std::bit_and());
    return m_boxKey;
}

} // namespace triptych::colorban::solver
