#pragma once

#include "core/project/file_move.h"
#include "core/text/exporter.h"

#include <span>

namespace triptych {

/// One place where a file names another, as a config names a table, or a scene its mesh.
struct Reference {
    QString name; ///< As it is written.
    QString path; ///< The file that it leads to, as an absolute path. For a missing file, where it would be.
    /// Returns the edits that keep the reference leading to the same file after the move, which may take either of the
    /// two files, or both. There are none if it holds as it is. It fails if the game could not read the new name.
    std::function<Result<Edits>(const FileMove& move)> mend;
};

using References = std::vector<Reference>;

/// Returns the bytes by which a file in `folder` names the file at `path`, or why it cannot.
using FileNamer = std::function<Result<QByteArray>(const QString& folder, const QString& path)>;

/// Returns a reference that counts from the folder of the file at `ownPath`, and whose name is written in `span`. It
/// finds the file as Windows would: in any letter case, and with either slash.
Reference referenceFromFolder(const QString& ownPath, const Files& files, const QString& name, Span span,
                              FileNamer namer);

/// A format whose files may name others.
struct ReferringFormat {
    Format format;
    /// Lists a file's references, in the order of its text. A file with no path has none.
    References (*references)(const LevelFile& file) = nullptr;
};

/// Returns the references of a file, and those of the files that it reaches, however far. Each file is listed once, the
/// missing ones too, and `file` itself never. Files of other formats than these are not read.
References allReferredTo(const LevelFile& file, std::span<const ReferringFormat> formats);

} // namespace triptych
