#include "core/colorban/progress/progress_key.h"

#include "core/colorban/rules/engine.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>
#include <QtEndian>
#include <bitset>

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
    // A board may have a million cells, and this runs after each edit, so they are not streamed one by one.
    std::vector<quint32_be> cells;
    std::bitset<kBreeds> present;
    forEachPoint(frame, [&](QPoint point) {
        const Cell cell = counts(point) ? board.cells[point] : Cell::wall();
        cells.emplace_back(cell.bits());
        for (const Breed piece : cell.pieces())
            present.set(piece.index());
    });
    out.writeRawData(reinterpret_cast<const char*>(cells.data()), static_cast<int>(cells.size() * sizeof(quint32_be)));
    std::vector<int> breeds;
    for (int breed = 0; breed < kBreeds; ++breed) {
        if (present[breed] || breed == kBlackGround.index())
            breeds.push_back(breed);
    }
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
