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

/// Where the maps of a text lie.
struct Outline {
    struct Piece {
        Span span; ///< with the title above, and all the notes below
        MapPlacement placement;
    };
    std::vector<Piece> maps;
    bool titlesBelow = false;
};

/// What `outlineOf` must know of the file round the text that it is given.
struct OutlineContext {
    std::span<const Span> envelope;
    bool atFileStart = true;
    /// Whether titles stand under the boards. If it is not set, the last plain board of the text decides.
    std::optional<bool> titlesBelow;
};

/// Finds where each map begins and ends. What comes before the first is the header.
Outline outlineOf(QByteArrayView bytes, const OutlineContext& context = {});

/// Returns the end of the comment block that the line at `begin` opens, or nothing if it opens none.
std::optional<qsizetype> commentBlockEnd(QByteArrayView bytes, qsizetype begin);
/// Returns one character for each line that can open or end a comment block. A block can span many maps, so an edit
/// that changes this signature requires the whole file to be parsed again.
QByteArray commentSignature(QByteArrayView bytes);

} // namespace triptych::colorban
