#include "core/project/export_plan.h"

#include "core/project/file_names.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

#include <QDir>
#include <QSet>

namespace triptych {
namespace {

/// An export is prepared once to be shown and once to be written, since a thousand pictures would fill the memory.
Result<PreparedExport> prepareOne(const PlannedExport& planned, const Files& files) {
    return readLevelFile(planned.source, planned.format, files)
        .and_then([&](const LevelFile& file) { return planned.exporter.prepare(file, planned.target); })
        .and_then([](const PreparedExport& prepared) -> Result<PreparedExport> {
            if (!prepared.refusal.isEmpty())
                return failure(prepared.refusal);
            return prepared;
        });
}

QString usualTarget(const PlannedExport& planned, const QString& folder, const QString& destination) {
    const QFileInfo place(QDir(destination).filePath(QDir(folder).relativeFilePath(planned.source)));
    const OutputFormat& format = planned.exporter.format;
    if (format.kind == OutputFormat::Kind::Folder)
        return place.path();
    return place.dir().filePath(place.completeBaseName() + '.' + format.endings.front());
}

} // namespace

bool suitsManyFiles(const OutputFormat& format) {
    return !format.endings.isEmpty() || format.kind == OutputFormat::Kind::Folder;
}

std::vector<PlannedExport> planExports(std::vector<PlannedExport> exports, const QString& folder,
                                       const QString& destination, const Files& files, const std::stop_token& stop) {
    QSet<QString> taken;
    for (const PlannedExport& planned : exports) {
        taken << fileIdentity(planned.source);
        if (planned.exporter.format.kind == OutputFormat::Kind::Folder)
            taken << fileIdentity(QFileInfo(planned.source).path());
    }
    for (size_t index = 0; index < exports.size() && !stop.stop_requested(); ++index) {
        reportProgress(static_cast<double>(index), static_cast<double>(exports.size()));
        PlannedExport& planned = exports[index];
        planned.target = freePath(usualTarget(planned, folder, destination), [&](const QString& path) {
            return taken.contains(fileIdentity(path)) || files.isOpen(path);
        });
        taken << fileIdentity(planned.target);
        const Result<PreparedExport> prepared = prepareOne(planned, files);
        if (!prepared) {
            planned.refusal = prepared.error();
            continue;
        }
        planned.replaces = QFileInfo(planned.target).isFile() || !prepared->replaced.isEmpty();
        for (const QString& loss : prepared->losses)
            planned.notes << Tr::tr("Left out: %1").arg(loss);
        for (const QString& name : prepared->replaced)
            planned.notes << Tr::tr("Replaces %1").arg(name);
        if (!prepared->note.isEmpty())
            planned.notes << prepared->note;
    }
    return exports;
}

QStringList writeExports(const std::vector<PlannedExport>& exports, const Files& files, const std::stop_token& stop) {
    QStringList failures;
    for (size_t index = 0; index < exports.size() && !stop.stop_requested(); ++index) {
        reportProgress(static_cast<double>(index), static_cast<double>(exports.size()));
        const PlannedExport& planned = exports[index];
        if (!planned.refusal.isEmpty())
            continue;
        const bool isFolder = planned.exporter.format.kind == OutputFormat::Kind::Folder;
        QDir().mkpath(isFolder ? planned.target : QFileInfo(planned.target).path());
        const Result<> written =
            prepareOne(planned, files).and_then([](const PreparedExport& prepared) { return prepared.write(); });
        if (!written)
            failures << written.error();
    }
    return failures;
}

} // namespace triptych
