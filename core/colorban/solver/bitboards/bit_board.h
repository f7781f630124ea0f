#pragma once

#include "core/colorban/solver/search/position_table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace triptych::colorban::solver {

/// One bit for each cell of a rectangle, row by row, so that a shift moves all cells by one step at once.
///
/// Left to itself, GCC at -O2 calls each small operation, which makes the searches three times as slow.
template <int Words>
struct BitBoard {
    static constexpr int kWordBits = 64;
    static constexpr int kCells = Words * kWordBits;
    /// Only the boards with many words can be shifted by a word or more.
    static constexpr bool kHasLongRows = Words > 16;

    std::array<Word, Words> words{};

    /// Makes a board from at most as many words as it has.
    [[gnu::always_inline]] static BitBoard from(Key key) {
        return made([&](int i) { return std::size_t(i) < key.size() ? key[i] : 0; });
    }
    [[gnu::always_inline]] static BitBoard only(int cell) {
        return made([&](int i) { return Word(i == cell / kWordBits) << (cell % kWordBits); });
    }

    bool has(unsigned cell) const { return (words[Words == 1 ? 0 : cell / kWordBits] >> (cell % kWordBits) & 1) != 0; }
    void flip(unsigned cell) { words[Words == 1 ? 0 : cell / kWordBits] ^= Word{1} << (cell % kWordBits); }
    [[gnu::always_inline]] bool any() const { return *this != BitBoard(); }

    /// Returns the lowest cell. There must be one.
    int first() const {
        int word = 0;
        while (word + 1 < Words && words[word] == 0)
            ++word;
        return word * kWordBits + std::countr_zero(words[word]);
    }

    int count() const {
        int count = 0;
        for (const Word word : words)
            count += std::popcount(word);
        return count;
    }

    /// Calls `visit` with each cell, the lowest first.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int word = 0; word < Words; ++word) {
            for (Word rest = words[word]; rest != 0; rest &= rest - 1)
                visit(word * kWordBits + std::countr_zero(rest));
        }
    }

    /// Returns these cells, which must be open, with the open cells that follow each in its word. A sum carries through
    /// a run of set bits, and so fills the run in one step.
    [[gnu::always_inline]] BitBoard runningOn(const BitBoard& open) const {
        return made([&](int i) { return words[i] | (open.words[i] & ~(open.words[i] + words[i])); });
    }

    /// The shifts take a count from 1 to 63, or any above 0 if the board has long rows.
    [[gnu::always_inline]] BitBoard operator<<(int count) const {
        if (kHasLongRows && count >= kWordBits)
            return shiftedFar(count);
        return made([&](int i) { return words[i] << count | at(i - 1) >> (kWordBits - count); });
    }
    [[gnu::always_inline]] BitBoard operator>>(int count) const {
        if (kHasLongRows && count >= kWordBits)
            return shiftedFar(-count);
        return made([&](int i) { return words[i] >> count | at(i + 1) << (kWordBits - count); });
    }
    [[gnu::always_inline]] BitBoard operator&(const BitBoard& other) const {
        return made([&](int i) { return words[i] & other.words[i]; });
    }
    [[gnu::always_inline]] BitBoard operator|(const BitBoard& other) const {
        return made([&](int i) { return words[i] | other.words[i]; });
    }
    [[gnu::always_inline]] BitBoard operator~() const {
        return made([&](int i) { return ~words[i]; });
    }
    [[gnu::always_inline]] bool operator==(const BitBoard& other) const {
        Word difference = 0;
        for (int word = 0; word < Words; ++word)
            difference |= words[word] ^ other.words[word];
        return difference == 0;
    }

private:
    static constexpr int kMostWordsInRegisters = 12;

    Word at(int word) const { return word >= 0 && word < Words ? words[word] : 0; }

    BitBoard shiftedFar(int upward) const {
        const int bits = upward & (kWordBits - 1);
        const int skip = (upward - bits) / kWordBits;
        return made([&](int i) { return at(i - skip) << bits | at(i - skip - 1) >> 1 >> (kWordBits - 1 - bits); });
    }

    // The pack makes the compiler write out each word of a small board, which keeps them all in registers.
    template <typename WordAt, int... Index>
    [[gnu::always_inline]] static BitBoard madeOf(const WordAt& wordAt, std::integer_sequence<int, Index...> /*all*/) {
        return {{wordAt(Index)...}};
    }

    template <typename WordAt>
    [[gnu::always_inline]] static BitBoard made(const WordAt& wordAt) {
        if constexpr (Words <= kMostWordsInRegisters) {
            return madeOf(wordAt, std::make_integer_sequence<int, Words>());
        } else {
            BitBoard board;
            for (int word = 0; word < Words; ++word)
                board.words[word] = wordAt(word);
            return board;
        }
    }
};

} // namespace triptych::colorban::solver
