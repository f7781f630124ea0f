#pragma once

#include "core/text/edit.h"

#include <span>

namespace triptych::colorban {

/// The parts of one map that depend on its neighbours. Spans are whole lines, and count from the map's start.
struct MapPlacement {
    bool plain = false;
    Span board;                ///< a plain map's rows; a Colorban map's `:::map` line
    Span titleLine;            ///< the line above or below a plain board that names it, unless its notes do
    bool hasLineBelow = false; ///< a single `;` line stands right under the board
    bool operator==(const MapPlacement&) const = default;
};

struct Outline {
    struct Piece {
        Span span; ///< with the title above, and all the notes below
        MapPlacement placement;
    };
    std::vector<Piece> maps;
    bool titlesBelow = false;
};

struct OutlineContext {
    std::span<const Span> envelope;
    bool atFileStart = true;
    /// For a part of a file, what the whole file does. Otherwise the last plain board decides.
    std::optional<bool> titlesBelow;
};

/// Finds where each map begins and ends. What comes before the first is the header.
Outline outlineOf(QByteArrayView bytes, const OutlineContext& context = {});

/// The end of the comment block that the line at `begin` opens, if it opens one.
std::optional<qsizetype> commentBlockEnd(QByteArrayView bytes, qsizetype begin);
/// A letter for each line that can open or end a comment block, whose reach has no bound.
QByteArray commentSignature(QByteArrayView bytes);

} // namespace triptych::colorban
