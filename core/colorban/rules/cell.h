#pragma once

#include "core/colorban/rules/breed.h"

#include <QVarLengthArray>

namespace triptych::colorban {

/// One cell of a board, in 32 bits. A default one, whose bits are 0, is bare black ground.
class Cell {
public:
    /// Returns the value that stands for a place past the end of its row.
    static constexpr Cell missing() { return fromBits(kMissing); }
    static constexpr Cell wall() { return Cell().with(kBlackWall); }
    static constexpr Cell fromBits(quint32 bits) {
        Cell cell;
        cell.m_bits = bits;
        return cell;
    }
    constexpr quint32 bits() const { return m_bits; }

    constexpr bool exists() const { return m_bits != kMissing; }
    constexpr Breed ground() const { return Breed::of(Race::Ground, field(Layer::Ground)); }
    constexpr std::optional<Breed> fixture() const { return breedIn(Layer::Fixture); }
    constexpr std::optional<Breed> mover() const { return breedIn(Layer::Mover); }
    constexpr bool hasBlackWall() const { return field(Layer::Fixture) == kBlackWall.index() + 1; }

    /// Returns the ground, the fixture and the mover, as far as they are there. Black ground is left out.
    QVarLengthArray<Breed, 3> pieces() const {
        QVarLengthArray<Breed, 3> all;
        for (const std::optional<Breed> piece : {std::optional(ground()), fixture(), mover()}) {
            if (piece && piece != kBlackGround)
                all.append(*piece);
        }
        return all;
    }

    /// Returns the cell with `breed` in place of what its layer held. A missing cell comes to exist.
    constexpr Cell with(Breed breed) const {
        const quint32 value = breed.race == Race::Ground ? breed.colour : breed.index() + 1;
        return fromBits((without(breed.layer()).m_bits & ~kMissing) | value << shift(breed.layer()));
    }
    /// Returns the cell with that layer emptied. An emptied ground is black.
    constexpr Cell without(Layer layer) const { return fromBits(m_bits & ~(0xFFU << shift(layer))); }

    bool operator==(const Cell&) const = default;

private:
    static constexpr quint32 kMissing = 1U << 24;
    static constexpr int shift(Layer layer) { return 8 * static_cast<int>(layer); }
    constexpr int field(Layer layer) const { return static_cast<int>(m_bits >> shift(layer) & 0xFF); }
    constexpr std::optional<Breed> breedIn(Layer layer) const {
        return field(layer) == 0 ? std::nullopt : std::optional(Breed::fromIndex(field(layer) - 1));
    }

    quint32 m_bits = 0;
};

} // namespace triptych::colorban
