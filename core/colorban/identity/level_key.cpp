#include "core/colorban/identity/level_key.h"

#include "core/colorban/identity/canonical_board.h"

#include <QDataStream>
#include <QIODevice>
#include <set>

namespace triptych::colorban {

QByteArray levelKey(const Board& board, const Game& game) {
    const CanonicalBoard form = canonicalBoard(board, game);
    QByteArray key;
    QDataStream out(&key, QIODevice::WriteOnly);
    out << form.board.cells.size() << form.outsideDecides << game.deepnessLimit << game.herdSense;

    std::set<int> breeds{kBlackGround.index()};
    for (const Cell cell : form.withHeroesFirst.cells.cells()) {
        out << cell.bits();
        for (const Breed piece : cell.pieces())
            breeds.insert(piece.index());
    }
    for (const int mover : breeds) {
        // Without chains and herds, a box never acts on another mover.
        const bool acts = Breed::fromIndex(mover).race == Race::Hero || game.deepnessLimit > 1 || game.herdSense > 0;
        for (const int met : breeds) {
            if (mover < kMoverBreeds && (acts || met >= kMoverBreeds))
                out << quint8(game.outcome(Breed::fromIndex(mover), Breed::fromIndex(met)));
        }
    }
    return key;
}

} // namespace triptych::colorban
