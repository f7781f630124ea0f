#include "core/project/move_plan.h"
#include "core/text/tr.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/project/preview_dialog.h"
#include "editor/shell/window/project_files.h"

#include <QDir>

namespace triptych {
namespace {

std::vector<PreviewDialog::Entry> entriesOf(const MovePlan& plan, const Project& project) {
    std::vector<PreviewDialog::Entry> entries;
    entries.reserve(plan.move.steps.size() + plan.breakages.size() + plan.mendings.size());
    for (const FileMove::Step& step : plan.move.steps)
        entries.push_back({"move", Tone::Accent, shownPath(project, step.from) + " → " + shownPath(project, step.to)});
    for (const Breakage& breakage : plan.breakages) {
        if (const QString name = shownPath(project, breakage.path); entries.back().text != name)
            entries.push_back({"warning", Tone::Warning, name});
        entries.back().details << breakage.why;
    }
    for (const Mending& mending : plan.mendings) {
        entries.push_back({"fix", Tone::Good, shownPath(project, mending.path)});
        for (const Mending::Line& line : mending.lines)
            entries.back().details
                << Tr::tr("Line %1: %2 → %3").arg(QString::number(line.number), line.before, line.after);
    }
    return entries;
}

bool userAgreesTo(const MovePlan& plan, Tabs& tabs, const Project& project, const QString& title) {
    if (plan.mendings.empty() && plan.breakages.empty() && plan.move.steps.size() == 1)
        return true;
    QStringList sentences;
    if (!plan.breakages.empty())
        sentences << Tr::tr("Some things cannot be mended, and will stop working.");
    if (!plan.mendings.empty())
        sentences << Tr::tr("%Ln file(s) will be changed to match.", nullptr, static_cast<int>(plan.mendings.size()));
    if (sentences.isEmpty())
        sentences << Tr::tr("No other file needs a change.");
    return PreviewDialog(tabs.widget(), title, sentences.join(' '), entriesOf(plan, project),
                         plan.breakages.empty() ? title : Tr::tr("Go Ahead Anyway"))
        .isAccepted();
}

/// One tab, with what the move means for it. This is worked out while its path still leads to its file.
struct MovedTab {
    Tab* tab = nullptr;
    QString path;
    const Mending* mending = nullptr;
};

std::vector<MovedTab> tabsMovedBy(const MovePlan& plan, const Tabs& tabs) {
    QHash<const Tab*, const Mending*> mendings;
    for (const Mending& mending : plan.mendings)
        mendings.insert(tabs.tabOf(mending.path), &mending);
    std::vector<MovedTab> moved;
    for (Tab* tab : tabs.all()) {
        const QString path = tab->document().path();
        if (path.isEmpty() || (!plan.move.takes(path) && !mendings.contains(tab)))
            continue;
        // What another program has done to the file must not pass for the move's own doing.
        tab->disk().compareWithDisk();
        moved.push_back({tab, plan.move.applied(path), mendings.value(tab)});
    }
    return moved;
}

std::optional<Result<MovePlan>> planWithProgress(Tabs& tabs, const Project& project, const FileMove& move) {
    QStringList open;
    for (const Tab* tab : tabs.all()) {
        tab->document().finishInput();
        open << tab->document().path();
    }
    open.removeAll({});
    return withProgress(
        tabs.widget(), Tr::tr("Looking for references…"),
        [move, open, folder = project.folder(), formats = project.formats(), files = project.files(),
         earlier = project.listing()](const std::stop_token& stop) {
            return listFolder(folder, formats, files, *earlier, stop).and_then([&](const FolderListing& listing) {
                return planMove(move, listing, formats, files, open);
            });
        });
}

QString moveFiles(Tabs& tabs, const Project& project, const FileMove& move, const QString& title) {
    const std::optional<Result<MovePlan>> planned = planWithProgress(tabs, project, move);
    if (!planned || !succeeded(tabs.widget(), *planned))
        return {};
    const MovePlan& plan = **planned;
    if (plan.move.steps.empty() || !userAgreesTo(plan, tabs, project, title))
        return {};
    const std::vector<MovedTab> moved = tabsMovedBy(plan, tabs);
    for (const MovedTab& each : moved) {
        if (each.mending && each.mending->openText != each.tab->document().text()) {
            showError(tabs.widget(), Tr::tr("%1 has changed in the meantime.").arg(each.tab->document().name()) +
                                         "\n\n" + Tr::tr("Nothing was changed."));
            return {};
        }
    }
    // On this thread, so that no document sees the disk half way, and takes its file for deleted.
    if (!succeeded(tabs.widget(), carryOut(plan)))
        return {};
    for (const auto& [tab, path, mending] : moved) {
        if (mending)
            tab->document().apply(Tr::tr("Mend References"), mending->openEdits);
        tab->disk().followMove(path, mending ? mending->written : std::nullopt);
    }
    tabs.followMove(plan.move);
    return plan.move.steps.front().to;
}

} // namespace

QString renameFile(Tabs& tabs, const Project& project, const QString& path) {
    const QFileInfo file(path);
    const QString title = Tr::tr("Rename");
    const std::optional<QString> to = askPath(tabs, project, title, file.path(), file.fileName());
    return to ? moveFiles(tabs, project, {{{path, *to}}}, title) : QString();
}

QString moveInto(Tabs& tabs, const Project& project, const QStringList& paths, const QString& folder) {
    FileMove move;
    for (const QString& path : paths)
        move.steps.push_back({path, QDir(folder).filePath(QFileInfo(path).fileName())});
    return moveFiles(tabs, project, move, Tr::tr("Move Files"));
}

} // namespace triptych
