#pragma once

#include "editor/shell/window/game.h"

namespace triptych {

struct Loaded {
    const DocumentKind* kind = nullptr;
    Source source;
    DocumentMaker makeDocument;
};

/// All kinds of all games. The pointers live as long as `games`.
std::vector<const DocumentKind*> kindsOf(const Games& games);
const DocumentKind* kindWithId(const Games& games, const QString& formatId);
const Importer* importerFor(const Games& games, const QString& path);
/// For the Open dialog.
QStringList openFilters(const Games& games);

/// Reads and parses a file on another thread. If that takes more than a moment, shows progress and Cancel, and the
/// window goes on painting. Nothing if the user cancels.
std::optional<Result<Loaded>> loadFile(QWidget* parent, const Games& games, const QString& path);

/// A picture of the file, or a null image. Safe on any thread.
QImage thumbnailOf(const std::vector<DocumentKind>& kinds, const QString& path, QSize size);

/// Copies a sample's folder to the user's documents, keeping any file that is there. Gives the sample's new path.
Result<QString> unpackSample(const Sample& sample);

} // namespace triptych
