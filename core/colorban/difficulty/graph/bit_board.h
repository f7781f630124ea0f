#pragma once

#include "core/colorban/solver/search/position_table.h"

#include <bit>

namespace triptych::colorban::difficulty {

/// One bit for each cell of a small rectangle, row by row, so that a shift moves all cells by one step at once.
template <int Words>
struct BitBoard {
    static constexpr int kWordBits = 64;
    static constexpr int kCells = Words * kWordBits;

    std::array<solver::Word, Words> words{};

    bool has(int cell) const { return (words[cell / kWordBits] >> (cell % kWordBits) & 1) != 0; }
    void flip(int cell) { words[cell / kWordBits] ^= solver::Word{1} << (cell % kWordBits); }
    bool any() const { return *this != BitBoard(); }

    /// Returns the lowest cell. There must be one.
    int first() const {
        int word = 0;
        while (words[word] == 0)
            ++word;
        return word * kWordBits + std::countr_zero(words[word]);
    }

    /// Calls `visit` with each cell, the lowest first.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int word = 0; word < Words; ++word) {
            for (solver::Word rest = words[word]; rest != 0; rest &= rest - 1)
                visit(word * kWordBits + std::countr_zero(rest));
        }
    }

    /// The shifts take a count from 1 to 63.
    BitBoard operator<<(int count) const {
        return made([&](int i) { return words[i] << count | (i > 0 ? words[i - 1] >> (kWordBits - count) : 0); });
    }
    BitBoard operator>>(int count) const {
        return made(
            [&](int i) { return words[i] >> count | (i + 1 < Words ? words[i + 1] << (kWordBits - count) : 0); });
    }
    BitBoard operator&(const BitBoard& other) const {
        return made([&](int i) { return words[i] & other.words[i]; });
    }
    BitBoard operator|(const BitBoard& other) const {
        return made([&](int i) { return words[i] | other.words[i]; });
    }
    BitBoard operator~() const {
        return made([&](int i) { return ~words[i]; });
    }
    bool operator==(const BitBoard& other) const {
        solver::Word difference = 0;
        for (int i = 0; i < Words; ++i)
            difference |= words[i] ^ other.words[i];
        return difference == 0;
    }

private:
    // The pack makes the compiler write out each word, which keeps them all in registers.
    template <typename WordAt>
    static BitBoard made(const WordAt& wordAt) {
        return [&]<int... Index>(std::integer_sequence<int, Index...>) {
            return BitBoard{{wordAt(Index)...}};
        }(std::make_integer_sequence<int, Words>());
    }
};

} // namespace triptych::colorban::difficulty
