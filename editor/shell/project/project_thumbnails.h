#pragma once

#include "core/project/project.h"
#include "editor/shell/project/project_kind.h"

#include <QCache>

namespace triptych {

/// How the files of one of a project's formats are shown. Either function may be null.
struct FormatLook {
    QString icon;
    QImage (*thumbnail)(const QString& path, const Text& text, QSize size) = nullptr;
    decltype(ProjectKind::levelThumbnail) levelThumbnail = nullptr;
};

/// Draws small pictures of a project's files and levels in the background, as they are asked for.
class ProjectThumbnails : public QObject {
    Q_OBJECT

public:
    /// There is one look for each of the project's formats.
    ProjectThumbnails(const Project& project, std::vector<FormatLook> looks, QObject* parent);

    /// Returns the picture of a file, or of one of its titled levels. It is null, or an older one, until it is drawn.
    QImage picture(int file, int level, QSize size);
    /// Returns the name of the icon that stands for the file while it has no picture.
    QString iconOf(int file) const;
    /// Has all pictures drawn again. The old ones show until then.
    void redraw();

signals:
    void drawn();

private:
    struct Picture {
        QImage image;
        int generation = 0;
    };
    using Key = std::pair<QString, int>;

    void drawWanted();

    const Project& m_project;
    std::vector<FormatLook> m_looks;
    QCache<Key, Picture> m_pictures{3000};
    QList<LevelAddress> m_wanted;
    QSize m_size;
    bool m_isDrawing = false;
    /// The file that was read last, with the generation of its findings, since a scroll asks for one file's levels.
    std::pair<int, std::shared_ptr<const ProjectFile>> m_lastRead;
    Job m_job;
};

} // namespace triptych
