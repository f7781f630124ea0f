#include "core/project/export_plan.h"
#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/project/preview_dialog.h"
#include "editor/shell/project/project_kind.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/project_files.h"

#include <QDir>
#include <QInputDialog>

namespace triptych {
namespace {

/// The exports that are possible, by the name of their format.
using ExportsByFormat = QMap<QString, std::vector<PlannedExport>>;

ExportsByFormat possibleExports(const Tabs& tabs, const Project& project, const QStringList& paths) {
    std::vector<Exporters<LevelFile>> ofFormat;
    for (const DocumentKind* kind : kindsOf(tabs.games())) {
        const Exporters<LevelFile> own = kind->project ? kind->project().exporters : Exporters<LevelFile>();
        ofFormat.push_back(own.empty() ? kind->exporters : own);
    }
    ExportsByFormat possible;
    for (const ListedFile& file : project.listing()->files) {
        const auto holdsIt = [&](const QString& path) { return isWithin(file.path, path); };
        if (file.format < 0 || std::ranges::none_of(paths, holdsIt))
            continue;
        for (const Exporter<LevelFile>& exporter : ofFormat[file.format]) {
            if (suitsManyFiles(exporter.format))
                possible[exporter.format.name].push_back({file.path, project.formats()[file.format].format, exporter});
        }
    }
    return possible;
}

std::vector<PlannedExport> askFormat(QWidget* parent, const ExportsByFormat& possible) {
    QStringList choices;
    for (auto each = possible.begin(); each != possible.end(); ++each)
        choices << each.key() + " — " + Tr::tr("%Ln file(s)", nullptr, static_cast<int>(each->size()));
    QInputDialog dialog(parent);
    dialog.setObjectName("project.format");
    dialog.setWindowTitle(Tr::tr("Export"));
    dialog.setLabelText(Tr::tr("Each format takes the files that can be written in it:"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(choices);
    dialog.setTextValue(choices.front());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return possible.values().value(choices.indexOf(dialog.textValue()));
}

/// Returns how many files the user has agreed to write.
int confirmExports(QWidget* parent, const Project& project, const std::vector<PlannedExport>& exports,
                   const QString& destination) {
    std::vector<PreviewDialog::Entry> entries;
    int written = 0;
    for (const PlannedExport& planned : exports) {
        const QString name = QDir::toNativeSeparators(QDir(destination).relativeFilePath(planned.target));
        if (!planned.refusal.isEmpty()) {
            entries.push_back({"error",
                               Tone::Error,
                               shownPath(project, planned.source),
                               {Tr::tr("Not exported. %1").arg(planned.refusal)}});
            continue;
        }
        ++written;
        entries.push_back({planned.replaces ? "warning" : "export", planned.replaces ? Tone::Warning : Tone::Quiet,
                           shownPath(project, planned.source) + " → " + name, planned.notes});
        if (planned.replaces)
            entries.back().details.prepend(Tr::tr("It replaces what is there."));
    }
    // What the user may not want comes first.
    std::ranges::stable_partition(entries, [](const PreviewDialog::Entry& entry) { return entry.tone != Tone::Quiet; });
    const QString summary =
        Tr::tr("%Ln file(s) will be written.", nullptr, written) + '\n' + QDir::toNativeSeparators(destination);
    return PreviewDialog(parent, Tr::tr("Export"), summary, entries, Tr::tr("Export")).isAccepted() ? written : 0;
}

} // namespace

void exportFiles(Tabs& tabs, const Project& project, const QStringList& paths) {
    QWidget* parent = tabs.widget();
    const ExportsByFormat possible = possibleExports(tabs, project, paths);
    if (possible.isEmpty())
        return showError(parent, Tr::tr("None of these files can be exported to another format."));
    const std::vector<PlannedExport> chosen = askFormat(parent, possible);
    const QString destination = chosen.empty() ? QString() : askFolder(parent, Tr::tr("Export to a Folder"));
    if (destination.isEmpty())
        return;
    const auto planned = withProgress(
        parent, Tr::tr("Preparing the export…"),
        [=, folder = project.folder(), files = project.files()](const std::stop_token& stop) {
            return Result<std::vector<PlannedExport>>(planExports(chosen, folder, destination, files, stop));
        });
    if (!planned || !succeeded(parent, *planned))
        return;
    const int count = confirmExports(parent, project, **planned, destination);
    if (count == 0)
        return;
    const auto written =
        withProgress(parent, Tr::tr("Exporting %1…").arg(QFileInfo(project.folder()).fileName()),
                     [exports = **planned, files = project.files()](const std::stop_token& stop) {
                         const QStringList failures = writeExports(exports, files, stop);
                         return failures.isEmpty() ? Result<>() : failure(failures.mid(0, 10).join('\n'));
                     });
    if (written && succeeded(parent, *written))
        tabs.tell(Tr::tr("%Ln file(s) exported.", nullptr, count));
}

} // namespace triptych
