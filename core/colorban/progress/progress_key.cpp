#include "core/colorban/progress/progress_key.h"

#include "core/colorban/rules/engine.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <set>

namespace triptych::colorban {

QByteArray progressKey(const Board& board, const Game& game) {
    if (board.cells.size().isEmpty())
        return {};
    const Engine engine(board, game);
    const auto counts = [&](QPoint point) {
        return board.cells[point].mover() ||
               (engine.isInPlay(engine.cellAt(point)) && !board.cells[point].hasBlackWall());
    };
    QRect frame;
    forEachPoint(board.cells.bounds(), [&](QPoint point) { frame |= counts(point) ? QRect(point, point) : QRect(); });

    QByteArray description;
    QDataStream out(&description, QIODevice::WriteOnly);
    out << frame.width() << frame.height() << engine.homesToWin() << game.deepnessLimit << game.herdSense;
    std::set<int> breeds{kBlackGround.index()};
    forEachPoint(frame, [&](QPoint point) {
        const Cell cell = counts(point) ? board.cells[point] : Cell::wall();
        out << cell.bits();
        for (const Breed piece : cell.pieces())
            breeds.insert(piece.index());
    });
    for (const int mover : breeds) {
        // Without chains and herds, a box never acts on another mover.
        const bool acts = Breed::fromIndex(mover).race == Race::Hero || game.deepnessLimit > 1 || game.herdSense > 0;
        for (const int met : breeds) {
            if (mover < kMoverBreeds && met != kBlackWall.index() && (acts || met >= kMoverBreeds))
                out << static_cast<quint8>(game.outcome(Breed::fromIndex(mover), Breed::fromIndex(met)));
        }
    }
    return QCryptographicHash::hash("colorban" + description, QCryptographicHash::Sha256);
}

} // namespace triptych::colorban
