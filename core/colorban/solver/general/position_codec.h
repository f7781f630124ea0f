#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/position_table.h"

namespace triptych::colorban::solver {

/// Packs the movers' cells into a key, a few bits each. Like pieces are sorted, so it does not matter which is where.
class PositionCodec {
public:
    explicit PositionCodec(const Engine& engine);

    std::size_t words() const { return m_words; }
    /// `cells` has one for each mover.
    void encode(std::span<const int> cells, std::span<Word> key);
    void decode(Key key, Engine& engine);
    /// The key with the heroes left out. It is valid until the next call.
    Key boxesOf(Key key);

private:
    struct BitField {
        int mover;
        /// The first field of its breed.
        int first;
        int word;
        int shift;
    };

    std::vector<BitField> m_fields;
    /// The cells that a piece can be on are numbered apart, to save bits.
    std::vector<int> m_cellOfCode;
    std::vector<int> m_codeOfCell;
    Word m_fieldMask = 0;
    std::size_t m_words = 1;
    std::vector<Word> m_boxMask;
    std::vector<Word> m_boxKey;
    std::vector<int> m_values;
};

} // namespace triptych::colorban::solver
