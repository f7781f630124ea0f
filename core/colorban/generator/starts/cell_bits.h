#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace triptych::colorban::generator {

/// A set of places, as one bit for each. The places of a room are numbered row by row, with an unused one between rows.
template <int Words>
class CellBits {
public:
    static constexpr int kPlaces = 64 * Words;

    /// Any number may be asked about, also one beyond the room.
    bool has(int place) const {
        const auto index = static_cast<unsigned>(place);
        return index < kPlaces && (m_words[index / 64] >> index % 64 & 1) != 0;
    }
    void add(int place) { word(place) |= bit(place); }
    void remove(int place) { word(place) &= ~bit(place); }

    CellBits without(const CellBits& other) const {
        CellBits rest;
        for (int index = 0; index < Words; ++index)
            rest.m_words[index] = m_words[index] & ~other.m_words[index];
        return rest;
    }

    /// Returns the places of this set that a walk from `start` reaches. A row has `stride` places, which is below 64.
    CellBits areaOf(int start, int stride) const {
        CellBits area;
        area.add(start);
        for (std::uint64_t gained = 1; gained != 0;) {
            gained = 0;
            for (int index = 0; index < Words; ++index) {
                const std::uint64_t own = area.m_words[index];
                std::uint64_t beside = own << 1 | own >> 1 | own << stride | own >> stride;
                if (index > 0)
                    beside |= area.m_words[index - 1] >> 63 | area.m_words[index - 1] >> (64 - stride);
                if (index + 1 < Words)
                    beside |= area.m_words[index + 1] << 63 | area.m_words[index + 1] << (64 - stride);
                beside &= m_words[index] & ~own;
                area.m_words[index] |= beside;
                gained |= beside;
            }
        }
        return area;
    }

private:
    std::uint64_t& word(int place) { return m_words[static_cast<unsigned>(place) / 64]; }
    static std::uint64_t bit(int place) { return std::uint64_t{1} << static_cast<unsigned>(place) % 64; }

    std::array<std::uint64_t, Words> m_words{};
};

} // namespace triptych::colorban::generator
