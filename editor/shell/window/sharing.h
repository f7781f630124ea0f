#pragma once

#include "editor/share/share_offer.h"
#include "editor/shell/window/game.h"

/// The window's side of sharing: File > Share, and opening a zip.
namespace triptych {

/// Adds pages to the editor's Share dialog. `offers` is called each time the dialog opens, and takes the snapshots.
/// A zip among them takes the place of the one that every document has.
void offerToShare(Editor& editor, std::function<ShareOffers()> offers);

/// Returns the document as a zip takes it. An untitled one goes under its tab's name, in a folder that holds nothing.
LevelFile sharedFileOf(const Document& document);

/// Adds File > Share, and File > Save an Animation if the editor has made an offer.
void addShareActions(Editor& editor, const DocumentKind& kind);

/// Reads a zip, asks for a folder, and unpacks it there. Returns the path of its level, or an empty string if the user
/// has cancelled or has been told of a failure.
QString askAndUnpack(QWidget* parent, const Games& games, const QString& zipPath);

} // namespace triptych
