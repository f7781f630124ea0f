#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

/// A map on its way to being changed. Each step edits its text and parses it again, so later steps see what earlier
/// ones did; at the end the whole change becomes a few edits.
class MapRewriter {
public:
    MapRewriter(const Collection& collection, int index);

    const Map& map() const { return m_map; }
    const QByteArray& lineEnd() const { return m_lineEnd; }

    /// Spans count from the start of the map as it now is. No edit may make a new board, or split this one.
    void edit(const Edits& edits);
    /// Lines to insert at `offset`, which is the start of a line or the end of the map.
    Edit linesAt(qsizetype offset, const QByteArrayList& lines) const;
    /// Adds lines after all the notes, with a blank line before them.
    void addBlock(const QByteArrayList& lines);
    /// Puts rows in place of the board's own.
    void setRows(const QByteArrayList& rows);
    /// Turns a plain map into a Colorban map with these rows, and with its title, credits and playpaths.
    void makeColorban(const QByteArrayList& rows);
    /// The same with the board that it has. A Colorban map stays as it is.
    void makeColorban();

    /// All the steps so far, for the collection's text.
    Edits edits() const;

private:
    void reread(const QByteArray& bytes, const MapPlacement& placement);

    const Collection& m_collection;
    int m_index;
    Map m_map;
    QByteArray m_lineEnd;
};

/// Moves in lines of a readable length. A named move is never split.
QByteArrayList wrappedMoves(const QByteArray& moves);
/// A playpath's moves as the game reads them: no run lengths, and no mark.
QByteArray strictMoves(const Playpath& playpath);

} // namespace triptych::colorban
