#pragma once

#include "core/text/files.h"
#include "core/ultrapool/play/match.h"

namespace triptych::ultrapool {

/// Returns the key that a table's progress is stored under, or no bytes for a table with no ball in play. It comes from
/// the cells and the players alone. Stored progress depends on it, so it must never change.
QByteArray progressKey(const TableLayout& layout, int playerLimit);
/// Does the same for a file, with the players that the config beside it allows.
QByteArray progressKeyOfFile(const QString& path, const Files& files);

/// Returns how many of the match's shots this player has made.
int shotsOf(const Match& match, int player);

/// Returns the match, at rest, as bytes. They hold its positions, so they do not depend on the physics.
QByteArray saveMatch(const Match& match);
/// Takes up a saved match on the same table. Returns false, and changes nothing, if the bytes are not one.
bool resumeMatch(Match& match, const QByteArray& saved);

} // namespace triptych::ultrapool
