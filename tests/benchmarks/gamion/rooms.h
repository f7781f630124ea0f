#pragma once

#include "core/colorban/writer/map_edits.h"

#include <random>

namespace triptych::colorban {

inline Board scatteredRoom(std::mt19937& random) {
    Board board = emptyRoom({14, 12});
    const auto scatter = [&](Breed breed, int count) {
        while (count > 0) {
            Cell& cell = board.cells[QPoint(1 + random() % 12, 1 + random() % 10)];
            count -= cell == Cell() ? 1 : 0;
            cell = cell == Cell() ? cell.with(breed) : cell;
        }
    };
    scatter(kBlackWall, 15);
    scatter({Race::Box}, 8);
    scatter({Race::Target}, 8);
    scatter({Race::Hero}, 1);
    return board;
}

/// Maps of 14 × 12 cells, each with two credits and a playpath of 200 moves. The first half are plain.
inline QByteArray collectionText(qint64 maps) {
    std::mt19937 random(1);
    QByteArray text;
    for (qint64 index = 0; index < maps; ++index) {
        const NewMap map{scatteredRoom(random),
                         {{"title", QString("Room %1").arg(index)}, {"date", "2026"}},
                         {{"Walk", QByteArray("lrud").repeated(50)}}};
        text += mapText(map, index < maps / 2) + '\n';
    }
    return text;
}

} // namespace triptych::colorban
