#pragma once

#include "core/colorban/rules/engine.h"
#include "core/colorban/solver/search/position_table.h"

namespace triptych::colorban::solver {

/// Encodes the movers' cells as a key, a few bits each. Pieces of one breed are sorted, so it does not matter which is
/// where.
class PositionCodec {
public:
    explicit PositionCodec(const Engine& engine);

    std::size_t words() const { return m_words; }
    /// Writes the key for `cells`, which has one cell for each mover. The key must have words() words.
    void encode(std::span<const int> cells, std::span<Word> key);
    /// Puts the engine's movers where the key says.
    void decode(Key key, Engine& engine);
    /// Returns the key with the heroes left out. It is valid until the next call.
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
