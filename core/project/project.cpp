#include "core/project/project.h"

#include "core/text/tr.h"

#include <QSet>

namespace triptych {
namespace {

constexpr std::chrono::milliseconds kRefreshPause(400);
/// The system has only so many watches for all of a user's programs. Folders come first.
constexpr qsizetype kMostWatched = 3000;
/// A larger file is checked only by Check All.
constexpr qint64 kLargestCheckedUnasked = 32 << 20;
/// This many rows fill a tall panel.
constexpr qsizetype kMostPreferred = 64;
/// With a level that is in sight, this many from it on are judged first.
constexpr int kLevelsNearby = 20;

/// Returns the paths that differ between the listings, and those of all files that depend on one of them, however far.
QSet<QString> stalePaths(const FolderListing& before, const std::vector<FileFindings>& findings,
                         const FolderListing& now) {
    QHash<QString, QString> stamps;
    QMultiHash<QString, QString> dependants;
    for (size_t index = 0; index < before.files.size(); ++index) {
        stamps.insert(before.files[index].path, before.files[index].stamp);
        for (const QString& input : before.files[index].referred + findings[index].otherInputs())
            dependants.insert(input, before.files[index].path);
    }
    QStringList changed;
    for (const ListedFile& file : now.files) {
        for (const QString& input : file.referred)
            dependants.insert(input, file.path);
        if (!stamps.contains(file.path) || stamps.take(file.path) != file.stamp)
            changed << file.path;
    }
    changed << stamps.keys();
    QSet<QString> stale;
    while (!changed.isEmpty()) {
        if (const QString path = changed.takeLast(); !stale.contains(path)) {
            stale.insert(path);
            changed << dependants.values(path);
        }
    }
    return stale;
}

} // namespace

Project::Project(const QString& folder, ProjectFormats formats, const Workspace& workspace, QObject* parent)
    : QObject(parent), m_folder(folder), m_formats(std::move(formats)), m_workspace(workspace) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(kRefreshPause);
    connect(&m_pause, &QTimer::timeout, this, &Project::refresh);
    // A program that writes all the time must not put the refresh off for ever.
    const auto noteChange = [this] {
        if (!m_pause.isActive())
            refreshSoon();
    };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, noteChange);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, noteChange);
    m_lister.onFault([this](const Fault& fault) { takeListing(failure(fault.message())); });
    refresh();
}

FindingCounts Project::countsIn(const QString& folder) const {
    const std::vector<ListedFile>& listed = m_listing->files;
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    FindingCounts counts;
    for (auto file = std::ranges::lower_bound(listed, prefix, {}, &ListedFile::path);
         file != listed.end() && file->path.startsWith(prefix); ++file)
        counts.add(m_findings[file - listed.begin()].counts());
    return counts;
}

void Project::refresh() {
    // A listing under way is not dropped, or a slow one might never end.
    if (std::exchange(m_isRefreshing, true))
        return refreshSoon();
    m_pause.stop();
    m_lister.start([folder = m_folder, formats = m_formats, open = files(), earlier = m_listing](
                       const std::stop_token& stop) { return listFolder(folder, formats, open, *earlier, stop); },
                   [this](Result<FolderListing> listing) { takeListing(std::move(listing)); });
}

void Project::takeListing(Result<FolderListing> listing) {
    m_isRefreshing = false;
    const QString fault = listing ? QString() : listing.error();
    const auto now = std::make_shared<const FolderListing>(listing ? std::move(*listing) : FolderListing{m_folder});
    const QSet<QString> stale = stalePaths(*m_listing, m_findings, *now);
    const bool same = m_isListed && stale.isEmpty() && now->emptyFolders == m_listing->emptyFolders && fault == m_fault;
    std::vector<FileFindings> findings;
    QHash<QString, int> indexes;
    for (const ListedFile& file : now->files) {
        indexes.insert(file.path, static_cast<int>(findings.size()));
        findings.push_back(stale.contains(file.path) ? FileFindings(file, ++m_generation)
                                                     : std::move(m_findings[indexOf(file.path)]));
    }
    m_listing = now;
    m_findings = std::move(findings);
    m_indexes = std::move(indexes);
    m_fault = fault;
    m_isListed = true;
    if (!same) {
        emit listed();
        restartWork();
    }
    // Later, so that the tree is on the screen first.
    QTimer::singleShot(0, this, &Project::watchDisk);
}

void Project::watchDisk() {
    QStringList wanted = QStringList{m_folder} + m_listing->folders;
    for (const ListedFile& file : m_listing->files)
        wanted << file.path;
    wanted = wanted.mid(0, kMostWatched);
    const QStringList watched = m_watcher.directories() + m_watcher.files();
    const QSet<QString> had(watched.begin(), watched.end());
    const QSet<QString> has(wanted.begin(), wanted.end());
    if (const QStringList old = (had - has).values(); !old.isEmpty())
        m_watcher.removePaths(old);
    // What changed between the listing and the watch was announced to nobody.
    if (const QStringList added = (has - had).values();
        !added.isEmpty() && m_watcher.addPaths(added).size() < added.size())
        refreshSoon();
}

void Project::prefer(const LevelAddress& level) {
    if (m_preferred.contains(level))
        return;
    m_preferred << level;
    if (m_preferred.size() > kMostPreferred)
        m_preferred.removeFirst();
}

void Project::checkAll() {
    m_effort = Effort::Thorough;
    std::ranges::for_each(m_findings, &FileFindings::doubtCheck);
    restartWork();
}

void Project::stopCheckingAll() {
    m_effort = Effort::Quick;
    restartWork();
}

double Project::progress() const {
    constexpr double kShareOfChecks = 0.1;
    return (kShareOfChecks * m_nextToCheck + (1 - kShareOfChecks) * (m_nextCollection + m_nextToJudge) / 2) /
           static_cast<double>(std::max<size_t>(m_findings.size(), 1));
}

void Project::restartWork() {
    m_unasked.cancel();
    m_ordered.cancel();
    m_nextToCheck = m_nextCollection = m_nextToJudge = 0;
    workOn();
}

void Project::workOn() {
    const auto announce = qScopeGuard([this] { emit findingsChanged(); });
    m_isWorking = true;
    for (const int count : {0, kLevelsNearby}) {
        for (const auto& [path, level] : isCheckingAll() ? QList<LevelAddress>() : m_preferred) {
            if (indexOf(path) >= 0 && startOn(indexOf(path), level, level + count))
                return;
        }
    }
    for (int* next : {&m_nextToCheck, &m_nextCollection, &m_nextToJudge}) {
        for (; *next < std::ssize(m_findings); ++*next) {
            const bool mayJudge =
                next == &m_nextToJudge || (next == &m_nextCollection && !m_listing->files[*next].titles.isEmpty());
            if (startOn(*next, 0, mayJudge ? std::numeric_limits<int>::max() : 0))
                return;
        }
    }
    m_isWorking = false;
    m_lastRead = {};
    if (m_isListed && std::exchange(m_effort, Effort::Quick) == Effort::Thorough)
        emit checkedAll();
}

bool Project::startOn(int file, int firstLevel, int endLevel) {
    if (m_listing->files[file].size > kLargestCheckedUnasked && !isCheckingAll())
        return false;
    if (!m_findings[file].isChecked()) {
        startCheck(file);
        return true;
    }
    const QList<int> levels = m_findings[file].levelsToJudge(m_effort, firstLevel, endLevel);
    if (!levels.isEmpty())
        startJudging(file, levels);
    return !levels.isEmpty();
}

void Project::startCheck(int file) {
    const auto take = [this, file](FileCheck check) {
        m_lastRead = {m_findings[file].generation(), check.contents};
        m_findings[file].takeCheck(std::move(check));
        workOn();
    };
    job().onFault([take](const Fault& fault) {
        take({{{warning("not-checked", Tr::tr("This file could not be checked. %1").arg(fault.message()), {})}}});
    });
    const ListedFile& listed = m_listing->files[file];
    job().start([path = listed.path, format = m_formats[listed.format],
                 open = files()](const std::stop_token& stop) { return checkListedFile(path, format, open, stop); },
                take);
}

void Project::startJudging(int file, const QList<int>& levels) {
    /// The last report of a turn has no verdict, and brings the file back for the next turn.
    struct Report {
        int level = -1;
        std::optional<LevelVerdict> verdict;
        std::shared_ptr<const ProjectFile> contents;
    };
    job().onFault([this, file, levels](const Fault&) {
        for (const int level : levels)
            m_findings[file].takeVerdict(level, {LevelVerdict::Grade::Undecided, Tr::tr("Not decided"), true});
        workOn();
    });
    const ListedFile& listed = m_listing->files[file];
    job().startReporting<Report>(
        [path = listed.path, titles = listed.titles, format = m_formats[listed.format], open = files(), levels,
         effort = m_effort, known = m_lastRead.first == m_findings[file].generation() ? m_lastRead.second : nullptr](
            const std::stop_token& stop, const auto& report) {
            const std::shared_ptr<const ProjectFile> contents = known ? known : contentsOfFile(path, format, open);
            // A file that has changed since it was listed is listed again soon, and judged then.
            if (contents && contents->titles().size() == titles.size()) {
                judgeLevels(*contents, levels, effort, stop,
                            [&](int level, const LevelVerdict& verdict) { report({level, verdict}); });
            } else {
                for (const int level : levels)
                    report({level, LevelVerdict{.isFinal = true}});
            }
            report({.contents = contents});
        },
        [this, file](const Report& report) {
            if (report.verdict) {
                m_findings[file].takeVerdict(report.level, *report.verdict);
                emit findingsChanged();
                return;
            }
            m_lastRead = {m_findings[file].generation(), report.contents};
            workOn();
        });
}

} // namespace triptych
