#pragma once

#include "editor/shell/document/recovery.h"
#include "editor/shell/window/tab.h"

#include <QTabWidget>

namespace triptych {

struct FileMove;

/// The open documents: opens, finds and closes them, and keeps their unsaved work safe.
class Tabs : public QTabWidget, public Host {
    Q_OBJECT

public:
    Tabs(Games games, QWidget* parent);
    ~Tabs() override;

    QWidget* widget() override { return window(); }
    Workspace& workspace() override { return m_workspace; }
    Preferences& preferences() override { return m_preferences; }
    QString projectFolder() const override { return m_projectFolder; }
    Editor* openFile(const QString& path) override;
    Editor* openLevel(const QString& path, int level) override;
    Editor* openUntitled(const QString& formatId, const QString& name, const Text& text, bool isWork = false) override;
    bool ensureHasFolder(Document& document) override;
    bool saveTo(Document& document, const QString& path) override;
    void tell(const QString& message) override { emit told(message); }

    Recovery& recovery() { return m_recovery; }
    const Games& games() const { return m_games; }
    /// Returns the tab that is shown, or null if none is open.
    Tab* current() const;
    /// Returns the tabs from left to right.
    QList<Tab*> all() const;
    /// Returns the tab that has this file open, by whatever path, or null.
    Tab* tabOf(const QString& path) const;
    /// Returns the tab's name in full, with what tells it from others of that name, and with its mark if it is unsaved.
    QString titleOf(const Tab& tab) const;
    /// Returns the paths of the files and folders that were used last, the latest first.
    QStringList recentFiles() const;

    /// Asks for files, and opens each.
    void askToOpen();
    /// Makes this folder the project, or for an empty path closes the project. openFile() does this for a folder.
    void openFolder(const QString& path);
    void askToOpenFolder();
    /// Brings the tabs' names and the recent files up to date, after files have been moved.
    void followMove(const FileMove& move);
    /// Opens a sample as an untitled document or, if it needs other files, as a copy in the user's folder.
    void openSample(const Sample& sample);
    /// Closes the tab once its unsaved work is settled. Returns false if it stays open.
    bool closeTab(Tab* tab);
    /// Saves the current tab and each one with unsaved changes, and stops at the first that fails.
    void saveAll();
    /// Asks about all unsaved work. If the editor may end, remembers the tabs for the next start.
    bool mayQuit();
    /// Offers back work that a crash left, and opens the folder and the tabs of the last run, each with its view.
    void resume();

signals:
    /// The current tab, its name or whether it is saved has changed.
    void stateChanged();
    /// The project's folder has been opened or closed, by the user or as it was in the last run.
    void folderOpened(bool isResumed);
    /// The text that a file is read as has changed: by an edit, or because its tab has closed.
    void textsChanged();
    void told(const QString& message);
    void restartRequested();

private:
    Tab* addDocument(const DocumentKind& kind, const DocumentMaker& make, DocumentSetup setup);
    void retitle();
    void noteRecent(const QString& path);
    void rememberTabs();
    void offerRecovery();
    bool restore(const Recovered& work);

    Games m_games;
    Preferences m_preferences;
    Workspace m_workspace;
    Recovery m_recovery;
    QString m_projectFolder;
};

} // namespace triptych
