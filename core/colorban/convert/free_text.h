#pragma once

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

// Free text is what a file holds beside the things that the editor understands. An export keeps it in comment blocks.
// A directive that means nothing loses its colons, since a Sokoban file has no directives.

/// Returns the lines of a map's notes that are neither a credit, a playpath nor a dress, with macros written out. A
/// title line that a `Title:` overrides is among them.
QByteArrayList freeNotes(const Map& map, const Macros& macros);
/// Returns the lines of the header that are neither the envelope, a macro, a credit nor one of `rawHeaderNotes`.
QByteArrayList freeHeader(const Collection& collection);
/// Returns the header's `::` lines, which the `.sok` format keeps for those who read the file as text.
QByteArrayList rawHeaderNotes(const Collection& collection);
/// Returns the lines of a solution's own notes, with macros written out.
QByteArrayList solutionNotes(const Map& map, const Playpath& playpath, const Macros& macros);

} // namespace triptych::colorban
