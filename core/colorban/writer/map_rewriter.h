#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

/// Changes one map in several steps. Each step edits a copy of its text and parses it again, so later steps see what
/// earlier ones did. At the end, `edits` returns the whole change.
class MapRewriter {
public:
    /// Starts from the map as it is in the collection, which must outlive the rewriter.
    MapRewriter(const Collection& collection, int index);

    /// Returns the map after the steps so far.
    const Map& map() const { return m_map; }
    /// Returns the line end that new lines in this map get.
    const QByteArray& lineEnd() const { return m_lineEnd; }
    /// Returns whether the file has only plain maps, so that other Sokoban programs can read it.
    bool isInSokobanFile() const { return m_collection.hasOnlyPlainMaps(); }

    /// Applies edits whose spans count from the start of `map()`. No edit may make a new board, or split this one.
    void edit(const Edits& edits);
    /// Returns the edit that inserts lines at `offset`, which is the start of a line or the end of the map.
    Edit linesAt(qsizetype offset, const QByteArrayList& lines) const;
    /// Adds lines after all the notes, with a blank line before them.
    void addBlock(const QByteArrayList& lines);
    /// Puts rows in place of the board's own.
    void setRows(const QByteArrayList& rows);
    /// Turns a plain map into a Colorban map with these rows, and with its title, credits and playpaths.
    void makeColorban(const QByteArrayList& rows);
    /// Does the same with the board that the map has. A Colorban map stays as it is.
    void makeColorban();

    /// Returns all the steps so far, as edits of the collection's text.
    Edits edits() const;

private:
    void reread(const QByteArray& bytes, const MapPlacement& placement);

    const Collection& m_collection;
    int m_index;
    Map m_map;
    QByteArray m_lineEnd;
};

/// Breaks moves into lines of a readable length. A move that names its hero is never split.
QByteArrayList wrappedMoves(const QByteArray& moves);
/// Returns a playpath's moves as the original game reads them, without run lengths and without the `*` mark.
QByteArray strictMoves(const Playpath& playpath);

} // namespace triptych::colorban
