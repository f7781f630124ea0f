// What Tabs keeps from one run for the next: the recent files, the open tabs, and work that a crash has left.

#include "core/project/file_move.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/tabs.h"

#include <QDir>
#include <QSettings>

namespace triptych {
namespace {

const QString kRecentKey = "files/recent";
const QString kOpenTabsKey = "files/open";
const QString kCurrentTabKey = "files/current";
const QString kFolderKey = "project/folder";
/// What Editor::saveView() gave for each of the open tabs, by its path.
const QString kViewsKey = "files/views-1";
constexpr int kRecentCount = 10;

} // namespace

void Tabs::followMove(const FileMove& move) {
    QStringList recent = recentFiles();
    for (QString& path : recent)
        path = move.applied(path);
    m_preferences.setValue(kRecentKey, recent);
    rememberTabs();
    retitle();
}

QStringList Tabs::recentFiles() const {
    return m_preferences.value(kRecentKey).toStringList();
}

void Tabs::noteRecent(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    m_preferences.setValue(kRecentKey, recent.mid(0, kRecentCount));
    rememberTabs();
}

void Tabs::rememberTabs() {
    QStringList paths;
    QVariantMap views;
    for (const Tab* tab : all()) {
        if (!tab->document().path().isEmpty()) {
            paths << tab->document().path();
            views.insert(paths.back(), tab->editor().saveView());
        }
    }
    m_preferences.setValue(kViewsKey, views);
    m_preferences.setValue(kFolderKey, m_projectFolder.isEmpty() ? QVariant() : m_projectFolder);
    m_preferences.setValue(kOpenTabsKey, paths);
    m_preferences.setValue(kCurrentTabKey, current() ? current()->document().path() : QString());
}

void Tabs::resume() {
    const QString shown = m_preferences.value(kCurrentTabKey).toString();
    const QStringList paths = m_preferences.value(kOpenTabsKey).toStringList();
    const QVariantMap views = m_preferences.value(kViewsKey).toMap();
    const QString folder = m_preferences.value(kFolderKey).toString();
    // Forgotten first, so that a file that brings the editor down does not do so at every start.
    m_preferences.setValue(kOpenTabsKey, {});
    QSettings().sync();
    if (!folder.isEmpty() && QFileInfo(folder).isDir()) {
        m_projectFolder = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
        emit folderOpened(true);
    }
    for (const QString& path : paths) {
        if (Editor* editor = QFileInfo(path).isFile() ? openFile(path) : nullptr)
            editor->restoreView(views.value(path).toMap());
    }
    if (Tab* tab = shown.isEmpty() ? nullptr : tabOf(shown))
        setCurrentWidget(tab);
    rememberTabs();
    offerRecovery();
}

void Tabs::offerRecovery() {
    std::vector<Recovered> found = m_recovery.claimAbandoned();
    std::erase_if(found, [this](const Recovered& work) { return !kindWithId(m_games, work.formatId); });
    if (found.empty())
        return;
    QStringList names;
    for (const Recovered& work : found)
        names << (work.path.isEmpty() ? work.name : QDir::toNativeSeparators(work.path));
    const std::optional<int> answer =
        ask(window(), tr("Triptych ended before this work was saved. Do you want it back?"),
            names.join('\n') + "\n\n" + tr("Cancel keeps it for the next start."), {tr("&Restore"), tr("&Discard")});
    for (const Recovered& work : found) {
        if (answer == 1 || (answer == 0 && restore(work)))
            Recovery::discard(work);
    }
}

bool Tabs::restore(const Recovered& work) {
    Editor* editor = QFileInfo(work.path).isFile() ? openFile(work.path) : nullptr;
    if (!editor || editor->document().isModified() || editor->document().format().id != work.formatId)
        editor = openUntitled(work.formatId, work.name, work.source.text, true);
    if (!editor)
        return false;
    editor->document().setEncoding(work.source.encoding);
    editor->document().replaceText(tr("Restore Unsaved Work"), work.source.text);
    if (!editor->document().path().isEmpty())
        current()->disk().basedOn(work.base);
    // The old copy goes only once there is a new one.
    return m_recovery.flush();
}

} // namespace triptych
