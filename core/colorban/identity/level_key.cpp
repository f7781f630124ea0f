#include "core/colorban/identity/level_key.h"

#include "core/colorban/identity/canonical_board.h"

#include <QCryptographicHash>
#include <bitset>

namespace triptych::colorban {
namespace {

template <typename Value>
void appendBytes(QByteArray& key, std::span<const Value> values) {
    key.append(QByteArrayView(std::as_bytes(values)));
}

std::vector<Breed> breedsOn(const Grid<Cell>& cells) {
    std::bitset<kBreeds> isThere;
    isThere.set(kBlackGround.index());
    for (const Cell cell : cells.cells()) {
        isThere.set(cell.ground().index());
        isThere.set(cell.fixture().value_or(kBlackGround).index());
        isThere.set(cell.mover().value_or(kBlackGround).index());
    }
    std::vector<Breed> breeds;
    for (int index = 0; index < kBreeds; ++index) {
        if (isThere[index])
            breeds.push_back(Breed::fromIndex(index));
    }
    return breeds;
}

QByteArray keyOfForm(const CanonicalBoard& form, const Game& game) {
    const Grid<Cell>& cells = form.withHeroesFirst.cells;
    QByteArray key;
    appendBytes<int>(
        key, std::array{cells.width(), cells.height(), int(form.outsideDecides), game.deepnessLimit, game.herdSense});
    appendBytes(key, cells.cells());
    const std::vector<Breed> breeds = breedsOn(cells);
    for (const Breed mover : breeds) {
        // Without chains and herds, a box never acts on another mover.
        const bool acts = mover.race == Race::Hero || game.deepnessLimit > 1 || game.herdSense > 0;
        for (const Breed met : breeds) {
            if (mover.layer() == Layer::Mover && (acts || met.layer() != Layer::Mover))
                key += static_cast<char>(game.outcome(mover, met));
        }
    }
    return key;
}

} // namespace

QByteArray levelKey(const Board& board, const Game& game) {
    return keyOfForm(canonicalBoard(board, game), game);
}

LevelIdentity identityOf(const Board& board, const Game& game) {
    const CanonicalBoard form = canonicalBoard(board, game);
    const std::span<const Cell> cells = form.board.cells.cells();
    if (std::ranges::none_of(cells, [](Cell cell) { return cell.mover().value_or(kBlackWall).race == Race::Hero; }))
        return {};
    return {QCryptographicHash::hash(keyOfForm(form, game), QCryptographicHash::Md5), form.across, form.down,
            qHashBits(cells.data(), cells.size_bytes())};
}

} // namespace triptych::colorban
