#pragma once

#include "editor/shell/window/game.h"

namespace triptych {

/// A file that has been read and parsed, and is ready for a tab.
struct LoadedFile {
    const DocumentKind* kind = nullptr;
    Source source;
    DocumentMaker makeDocument;
};

/// Returns all kinds of all games. The pointers live as long as `games`.
std::vector<const DocumentKind*> kindsOf(const Games& games);
/// Returns the kind whose format has this id, or null.
const DocumentKind* kindWithId(const Games& games, const QString& formatId);
/// Returns the importer that takes this file by its name or its first bytes, or null.
const Importer* importerFor(const Games& games, const QString& path);
/// Returns the filters of the Open dialog.
QStringList openFilters(const Games& games);

/// Reads and parses a file on another thread. If that takes more than a moment, it shows progress, and the window goes
/// on painting. Returns nothing if the user cancels.
std::optional<Result<LoadedFile>> loadFile(QWidget* parent, const Games& games, const QString& path);

/// Returns a picture of the file, or a null image. It is safe on any thread.
QImage thumbnailOf(const std::vector<DocumentKind>& kinds, const QString& path, QSize size);

/// Copies a sample's folder to the user's documents, keeping any file that is there. Returns the sample's new path.
Result<QString> unpackSample(const Sample& sample);

} // namespace triptych
