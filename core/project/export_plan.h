#pragma once

#include "core/project/listing.h"

namespace triptych {

/// One file of an export of many.
struct PlannedExport {
    QString source;
    Format format;
    Exporter<LevelFile> exporter;
    QString target;
    /// What the user should know first: what is lost, and which other files are written.
    QStringList notes;
    bool replaces = false;
    /// If this is not empty, it says why the file is left out.
    QString refusal;
};

/// Returns whether an export of many can offer this format, as it cannot a plain copy.
bool suitsManyFiles(const OutputFormat& format);

/// Gives each export a target under `destination`, at the place that its source has under `folder`, and finds what it
/// would lose and replace. No two get one target, and none gets an open file or one of the sources. It writes nothing.
std::vector<PlannedExport> planExports(std::vector<PlannedExport> exports, const QString& folder,
                                       const QString& destination, const Files& files,
                                       const std::stop_token& stop = {});

/// Writes those that were not refused. One that fails does not stop the others. Returns the messages of the failures.
QStringList writeExports(const std::vector<PlannedExport>& exports, const Files& files,
                         const std::stop_token& stop = {});

/// Returns exporters that take a plain file, from those that take what `subjectOf` makes of one.
template <typename Subject>
Exporters<LevelFile> takingFiles(const Exporters<Subject>& exporters, Result<Subject> (*subjectOf)(const LevelFile&)) {
    Exporters<LevelFile> adapted;
    for (const Exporter<Subject>& exporter : exporters) {
        adapted.push_back({exporter.format, [=](const LevelFile& file, const QString& path) {
                               return subjectOf(file).and_then(
                                   [&](const Subject& subject) { return exporter.prepare(subject, path); });
                           }});
    }
    return adapted;
}

} // namespace triptych
