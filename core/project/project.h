#pragma once

#include "core/project/file_findings.h"
#include "core/text/workspace.h"
#include "core/work/job.h"

namespace triptych {

/// A file of a project, or one of its titled levels.
struct LevelAddress {
    QString path;
    int level = -1;

    bool operator==(const LevelAddress&) const = default;
};

/// An open folder: its listing, which follows the disk and the open documents, and what has been found in each file.
class Project : public QObject {
    Q_OBJECT

public:
    /// Begins to list the folder, whose path must be absolute and clean.
    Project(const QString& folder, ProjectFormats formats, const Workspace& workspace, QObject* parent = nullptr);

    const QString& folder() const { return m_folder; }
    const ProjectFormats& formats() const { return m_formats; }
    const Files& files() const { return m_workspace.files(); }
    /// Returns the group of the work that fills in the findings. Hide it while nobody can see them.
    const JobGroup& jobs() const { return m_jobs; }

    /// Returns whether the first listing, or its failure, has arrived.
    bool isListed() const { return m_isListed; }
    /// Returns why the folder could not be listed, or an empty string.
    const QString& fault() const { return m_fault; }
    /// Returns the latest listing, which never changes.
    const std::shared_ptr<const FolderListing>& listing() const { return m_listing; }
    /// Returns the index of the file in the listing, or -1.
    int indexOf(const QString& path) const { return m_indexes.value(path, -1); }
    const FileFindings& findings(int file) const { return m_findings.at(file); }
    /// Returns the counts of all files in this folder and below it.
    FindingCounts countsIn(const QString& folder) const;

    /// Lists the folder again now. Only the files that have changed are read.
    void refresh();
    /// Does the same once the changes have paused. Call it after an edit in an open document.
    void refreshSoon() { m_pause.start(); }

    /// Says that the user can see this level, so that it is checked and judged before the others.
    void prefer(const LevelAddress& level);
    /// Checks every file again, and judges every level thoroughly.
    void checkAll();
    /// Goes back to the quick judging that is done unasked.
    void stopCheckingAll();
    bool isCheckingAll() const { return m_effort == Effort::Thorough; }
    /// Returns how much of Check All is done, from 0 to 1.
    double progress() const;
    /// Returns whether there is nothing left to list, check or judge.
    bool isAtRest() const { return m_isListed && !m_isWorking && !m_isRefreshing && !m_pause.isActive(); }

signals:
    /// There is a new listing, in which files may have other indexes.
    void listed();
    void findingsChanged();
    void checkedAll();

private:
    void takeListing(Result<FolderListing> listing);
    void watchDisk();
    void restartWork();
    void workOn();
    /// Starts the check of the file if it is due, or else the judging of these levels. Returns whether it started any.
    bool startOn(int file, int firstLevel, int endLevel);
    void startCheck(int file);
    void startJudging(int file, const QList<int>& levels);
    Job& job() { return isCheckingAll() ? m_ordered : m_unasked; }

    const QString m_folder;
    const ProjectFormats m_formats;
    const Workspace& m_workspace;
    std::shared_ptr<const FolderListing> m_listing = std::make_shared<FolderListing>();
    QHash<QString, int> m_indexes;
    std::vector<FileFindings> m_findings;
    QString m_fault;
    bool m_isListed = false;
    bool m_isRefreshing = false;
    bool m_isWorking = false;
    int m_generation = 0;
    Effort m_effort = Effort::Quick;
    QList<LevelAddress> m_preferred;
    /// All files before these have been checked; judged, if they have titles; and judged in any case. A collection's
    /// levels come first because each takes a hundredth of the time that a table or a scene does.
    int m_nextToCheck = 0;
    int m_nextCollection = 0;
    int m_nextToJudge = 0;
    /// The file that was read last, with the generation of its findings. A long collection is judged in many turns.
    std::pair<int, std::shared_ptr<const ProjectFile>> m_lastRead;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    JobGroup m_jobs;
    Job m_lister{Priority::Display};
    Job m_unasked{Priority::Search, m_jobs};
    Job m_ordered{Priority::Batch, m_jobs};
};

} // namespace triptych
