#pragma once

#include "core/project/project_file.h"

namespace triptych {

/// A folder with more files and folders than this in it is refused.
inline constexpr int kMostProjectEntries = 100'000;

/// A format that a project's files may have. `read` is null if nothing more is known of it.
struct ProjectFormat {
    Format format;
    ProjectFileReader read = nullptr;
};

using ProjectFormats = std::vector<ProjectFormat>;

/// One file of a project, as far as it is known without a check.
struct ListedFile {
    QString path;
    int format = -1; ///< An index into the formats, or -1 for an image, a sound or the like that a level names.
    qint64 size = 0;
    QString stamp; ///< It changes whenever the file does, on the disk or in its document.
    QStringList titles;
    QStringList referred; ///< The paths of the files that it names, each once.

    /// Returns how many verdicts it gets: one for each title, or one for the file as a whole.
    int verdictCount() const { return format < 0 ? 0 : std::max(1, static_cast<int>(titles.size())); }
};

/// The levels in a folder and below it, and the files there that they name. All paths are absolute.
struct FolderListing {
    QString folder;
    std::vector<ListedFile> files;
    QStringList folders; ///< All that lie below `folder`.
    QStringList emptyFolders;
    /// The stamps of the files that were read and are no levels, so that they need not be read again.
    QHash<QString, QString> foreign;
};

/// Lists a folder. It passes over hidden files, and follows no link to a folder. An open document's text stands for its
/// file. A file whose stamp is as in `earlier` is not read again. After a stop the result is partial.
Result<FolderListing> listFolder(const QString& folder, const ProjectFormats& formats, const Files& files,
                                 const FolderListing& earlier = {}, const std::stop_token& stop = {});

/// Returns the index of the format that a file is most like, or -1 if it is no level.
int formatOf(const QString& path, const Text& text, const ProjectFormats& formats);

/// Reads a file: from its document if it is open, and else from the disk.
Result<LevelFile> readLevelFile(const QString& path, const Format& format, const Files& files);

/// Returns the paths of the files that name one of `paths`, or a file in one of them, and are not among those
/// themselves.
QStringList referrersOf(const QStringList& paths, const FolderListing& listing);

} // namespace triptych
