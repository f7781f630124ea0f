#include "editor/shell/project/project_problems.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QFileInfo>

namespace triptych {
namespace {

constexpr size_t kMostListed = 200;

} // namespace

ProjectProblems::ProjectProblems(const Project& project) : m_project(project) {
    describe(this, "project.problems", tr("Problems of the selection"), tr("Click a problem to go to its place."));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setAlternatingRowColors(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    const auto choose = [this](const QListWidgetItem* item) {
        // A copy, since opening the file may fill the list again.
        const auto [path, problem] = m_problems.at(row(item));
        emit chosen(path, problem);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void ProjectProblems::showProblemsOf(const QList<TreeRow>& rows) {
    m_problems.clear();
    QStringList texts;
    const std::vector<ListedFile>& files = m_project.listing()->files;
    const auto add = [&](int file, int level) {
        for (const auto& [problem, line] : m_project.findings(file).problems()) {
            if ((level >= 0 && problem.place.item != level) || m_problems.size() >= kMostListed)
                continue;
            m_problems.emplace_back(files[file].path, problem);
            texts << tr("%1, line %2").arg(QFileInfo(files[file].path).fileName(), QString::number(line)) + '\n' +
                         problem.message;
        }
    };
    for (const TreeRow& row : rows) {
        if (!row.isFolder())
            add(row.file, row.level);
        for (int file = 0; row.isFolder() && file < std::ssize(files); ++file) {
            if (isWithin(files[file].path, row.path))
                add(file, -1);
        }
    }
    if (std::exchange(m_texts, texts) == texts)
        return;
    clear();
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const bool isError = m_problems[index].second.severity == Severity::Error;
        new QListWidgetItem(isError ? icon("error", Tone::Error) : icon("warning", Tone::Warning), texts[index], this);
    }
    setVisible(!texts.isEmpty());
}

} // namespace triptych
