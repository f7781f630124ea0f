#pragma once

#include "core/project/listing.h"

namespace triptych {

/// A problem of a project's file. It has no fixes, since those belong to an open document.
struct ListedProblem {
    Problem problem;
    qsizetype line = 1;
};

/// What a check of one file found.
struct FileCheck {
    std::vector<ListedProblem> problems;
    QStringList otherInputs;
    /// Null if the file could not be read, or its format has no reader.
    std::shared_ptr<const ProjectFile> contents;
};

/// Reads a file for its game. Returns null if it cannot be read, or its format has no reader.
std::shared_ptr<const ProjectFile> contentsOfFile(const QString& path, const ProjectFormat& format, const Files& files);

/// Reads and checks a file. If it cannot be read, that is its one problem.
FileCheck checkListedFile(const QString& path, const ProjectFormat& format, const Files& files,
                          const std::stop_token& stop = {});

/// Judges these levels, of which -1 is the file itself, and calls `report(level, verdict)` for each. A verdict that was
/// reached before with as much effort, in this run or another, is taken from the user's progress store.
void judgeLevels(const ProjectFile& file, const QList<int>& levels, Effort effort, const std::stop_token& stop,
                 const std::function<void(int, const LevelVerdict&)>& report);

} // namespace triptych
