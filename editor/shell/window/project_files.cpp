#include "editor/shell/window/project_files.h"

#include "core/project/file_names.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/project/preview_dialog.h"

#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QPointer>

namespace triptych {
namespace {

/// Asks for a name that nothing has yet, and makes the folders above it.
std::optional<QString> askFreePath(Tabs& tabs, const Project& project, const QString& title, const QString& folder,
                                   const QString& name) {
    std::optional<QString> path = freePath(QDir(folder).filePath(name));
    while ((path = askPath(tabs, project, title, folder, QDir(folder).relativeFilePath(*path)))) {
        if (freePath(*path) == *path && !project.files().isOpen(*path)) {
            QFileInfo(*path).dir().mkpath(".");
            return path;
        }
        showError(tabs.widget(), Tr::tr("%1 is there already.").arg(shownPath(project, *path)));
    }
    return std::nullopt;
}

Result<> copyFile(const QString& from, const QString& to, const std::optional<Source>& unsaved) {
    if (unsaved)
        return writeSource(to, *unsaved);
    QFile file(from);
    if (!file.copy(to))
        return failure(Tr::tr("%1 cannot be copied: %2").arg(QDir::toNativeSeparators(from), file.errorString()));
    return {};
}

bool isWithinAny(const QString& path, const QStringList& paths) {
    return std::ranges::any_of(paths, [&](const QString& each) { return each != path && isWithin(path, each); });
}

} // namespace

QString shownPath(const Project& project, const QString& path) {
    const bool isBelow = isWithin(path, project.folder()) && path != project.folder();
    return QDir::toNativeSeparators(isBelow ? QDir(project.folder()).relativeFilePath(path) : path);
}

std::optional<QString> askPath(Tabs& tabs, const Project& project, const QString& title, const QString& folder,
                               QString name) {
    for (;;) {
        QInputDialog dialog(tabs.widget());
        dialog.setObjectName("project.name");
        dialog.setWindowTitle(title);
        dialog.setLabelText(Tr::tr("Name:"));
        dialog.setTextValue(name);
        dialog.resize(420, dialog.sizeHint().height());
        // Typing replaces the name, and keeps its ending.
        QTimer::singleShot(0, &dialog, [&dialog, stem = QFileInfo(name).baseName(), name] {
            dialog.findChild<QLineEdit*>()->setSelection(static_cast<int>(name.lastIndexOf('/') + 1),
                                                         static_cast<int>(stem.size()));
        });
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        name = dialog.textValue();
        if (const Result<QString> path = typedPath(name, folder, project.folder()); succeeded(tabs.widget(), path))
            return *path;
    }
}

QString newFileIn(Tabs& tabs, const Project& project, const QString& folder, const Starter& starter) {
    // A starter that asks for a file itself begins where the last file dialog ended.
    tabs.preferences().setValue("files/lastFolder", folder);
    const int before = tabs.count();
    starter.start(tabs);
    const QPointer<Tab> tab = tabs.count() > before ? tabs.current() : nullptr;
    if (tab && tab->document().path().isEmpty()) {
        const QString title = QString(starter.name).remove(u'…');
        if (const auto path = askFreePath(tabs, project, title, folder, tab->document().name()); path && tab)
            tab->writeTo(*path);
    }
    return tab ? tab->document().path() : QString();
}

QString newFolderIn(Tabs& tabs, const Project& project, const QString& folder) {
    const std::optional<QString> path = askFreePath(tabs, project, Tr::tr("New Folder"), folder, "levels");
    if (!path || QDir().mkdir(*path))
        return path.value_or(QString());
    showError(tabs.widget(), Tr::tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(*path)));
    return {};
}

QString duplicateFiles(Tabs& tabs, const Project& project, const QStringList& paths) {
    QStringList copies;
    std::vector<PreviewDialog::Entry> entries;
    for (const QString& path : paths) {
        copies << freePath(path, [&](const QString& each) {
            return freePath(each) != each || copies.contains(each) || project.files().isOpen(each);
        });
        entries.push_back({"copy", Tone::Quiet, shownPath(project, path) + " → " + shownPath(project, copies.back())});
    }
    if (paths.size() > 1 &&
        !PreviewDialog(tabs.widget(), Tr::tr("Duplicate"),
                       Tr::tr("%Ln file(s) will be written.", nullptr, static_cast<int>(paths.size())), entries,
                       Tr::tr("Duplicate"))
             .isAccepted())
        return {};
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const Tab* tab = tabs.tabOf(paths[index]);
        const auto unsaved =
            tab && tab->document().isModified() ? std::optional(tab->document().source()) : std::nullopt;
        const auto copy = [from = paths[index], to = copies[index], unsaved] { return copyFile(from, to, unsaved); };
        const QString label = Tr::tr("Saving %1…").arg(QFileInfo(copies[index]).fileName());
        if (!succeeded(tabs.widget(), withProgress(tabs.widget(), label, copy, false).value_or(Result<>())))
            return {};
    }
    return copies.value(0);
}

void trashFiles(Tabs& tabs, const Project& project, const QStringList& paths) {
    QStringList going = paths;
    going.removeIf([&](const QString& path) { return isWithinAny(path, paths); });
    std::vector<PreviewDialog::Entry> entries;
    for (const QString& path : referrersOf(going, *project.listing()))
        entries.push_back({"warning",
                           Tone::Warning,
                           shownPath(project, path),
                           {Tr::tr("It stays, and names a file that will be gone.")}});
    for (const QString& path : std::as_const(going))
        entries.push_back({"delete", Tone::Error, shownPath(project, path),
                           QFileInfo(path).isDir() ? QStringList{Tr::tr("With all that is in it.")} : QStringList()});
    if (!PreviewDialog(tabs.widget(), Tr::tr("Move to Trash"),
                       Tr::tr("What goes to the trash can be brought back from there."), entries,
                       Tr::tr("Move to Trash"))
             .isAccepted())
        return;
    FileMove away;
    for (const QString& path : std::as_const(going))
        away.steps.push_back({path, {}});
    for (Tab* tab : tabs.all()) {
        if (const QString path = tab->document().path(); !path.isEmpty() && away.takes(path) && !tabs.closeTab(tab))
            return;
    }
    QStringList faults;
    for (const QString& path : std::as_const(going)) {
        if (QFile file(path); !file.moveToTrash())
            faults << Tr::tr("%1 cannot be moved to the trash, and stays where it is. %2")
                          .arg(shownPath(project, path), file.errorString());
    }
    if (!faults.isEmpty())
        showError(tabs.widget(), faults.mid(0, 10).join('\n'));
}

} // namespace triptych
