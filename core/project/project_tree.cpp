#include "core/project/project_tree.h"

#include "core/text/tr.h"

#include <QCollator>
#include <QDir>

namespace triptych {
namespace {

QString folderAbove(const QString& path) {
    return QFileInfo(path).path();
}

class TreeBuilder {
public:
    explicit TreeBuilder(const QString& folder) : m_rows{{folder}}, m_folders{{folder, 0}} {}

    int add(int parent, TreeRow row) {
        const int index = static_cast<int>(m_rows.size());
        row.parent = parent;
        m_rows[parent].children.push_back(index);
        m_rows.push_back(std::move(row));
        return index;
    }

    int folder(const QString& path) {
        if (!m_folders.contains(path)) {
            const int row = add(folder(folderAbove(path)), {path});
            m_folders.insert(path, row);
        }
        return m_folders[path];
    }

    std::vector<TreeRow> finish() {
        // The C locale's collator knows nothing of numbers.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        for (TreeRow& row : m_rows) {
            if (row.isFolder()) {
                const auto nameOf = [&](int child) { return QStringView(m_rows[child].path).sliced(row.path.size()); };
                std::ranges::stable_sort(row.children, [&](int one, int other) {
                    return m_rows[one].isFolder() != m_rows[other].isFolder()
                               ? m_rows[one].isFolder()
                               : collator.compare(nameOf(one), nameOf(other)) < 0;
                });
            }
            for (int place = 0; const int child : row.children)
                m_rows[child].place = place++;
        }
        return std::move(m_rows);
    }

private:
    std::vector<TreeRow> m_rows;
    QHash<QString, int> m_folders;
};

QStringList wordsNotIn(QStringView text, QStringList words) {
    words.removeIf([&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    return words;
}

} // namespace

std::vector<TreeRow> treeOf(const Project& project, const TreeFilter& filter) {
    const FolderListing& listing = *project.listing();
    const QStringList words = filter.words.simplified().split(' ', Qt::SkipEmptyParts);
    TreeBuilder tree(project.folder());
    for (int index = 0; index < std::ssize(listing.files); ++index) {
        const ListedFile& file = listing.files[index];
        const FileFindings& findings = project.findings(index);
        if (filter.onlyTrouble && !findings.counts().hasTrouble())
            continue;
        const QStringList left = wordsNotIn(QStringView(file.path).sliced(project.folder().size()), words);
        QList<int> levels;
        for (int level = 0; level < file.titles.size(); ++level) {
            const auto inTitle = [&](const QString& word) {
                return file.titles[level].contains(word, Qt::CaseInsensitive);
            };
            if (std::ranges::all_of(left, inTitle) && (!filter.onlyTrouble || findings.counts(level).hasTrouble()))
                levels << level;
        }
        if (levels.isEmpty() && !left.isEmpty())
            continue;
        const int row = tree.add(tree.folder(folderAbove(file.path)), {file.path, index});
        for (const int level : std::as_const(levels))
            tree.add(row, {file.path, index, level});
    }
    for (const QString& folder : filter.isEmpty() ? listing.emptyFolders : QStringList())
        tree.folder(folder);
    return tree.finish();
}

QString nameOfLevel(const ListedFile& file, int level) {
    const QString title = file.titles.value(level);
    return title.isEmpty() ? Tr::tr("Level %1").arg(level + 1) : title;
}

} // namespace triptych
