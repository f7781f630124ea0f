#pragma once

#include "core/project/listing.h"

namespace triptych {

/// How one file is changed so that its references hold after a move.
struct Mending {
    /// One line of the file, before and after, without the white space at its ends.
    struct Line {
        qsizetype number = 1;
        QString before;
        QString after;
    };

    QString path; ///< From before the move.
    /// The file's bytes, and what they become. `written` is empty if only the open document needs a change.
    QByteArray bytes;
    std::optional<Source> written;
    /// The edits of the open document's text, which was `openText`. They are not saved with the move.
    Edits openEdits;
    Text openText;
    std::vector<Line> lines;
};

/// Something that will not work after the move, and that no edit can mend.
struct Breakage {
    QString path; ///< From before the move.
    QString why;
};

/// A move that has been worked out and not yet made, so that the user can first see what will change.
struct MovePlan {
    FileMove move;
    std::vector<Mending> mendings;
    std::vector<Breakage> breakages;
};

/// Works out what the move changes in the listing's files, and in those of `openPaths`, which may lie elsewhere. The
/// listing must be fresh. It fails if a name is taken, or a folder would go into itself. It writes nothing.
Result<MovePlan> planMove(const FileMove& move, const FolderListing& listing, const ProjectFormats& formats,
                          const Files& files, const QStringList& openPaths = {});

/// Rewrites the files and moves them, and makes the folders that this needs. If a step fails, or a file has changed
/// since the plan was made, all is put back as it was.
Result<> carryOut(const MovePlan& plan);

} // namespace triptych
