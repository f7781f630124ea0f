#pragma once

#include "core/project/project_file.h"

#include <QImage>

namespace triptych {

/// What a game hands the project panel for one kind of file. All of it is called on other threads.
struct ProjectKind {
    ProjectFileReader read = nullptr;
    /// Draws one of the titled levels of a file that `read` made. It is null for a kind whose files have no titles.
    QImage (*levelThumbnail)(const ProjectFile& file, int level, QSize size) = nullptr;
    /// The formats that many files can be exported to at once. If there are none, those of File > Export As serve.
    Exporters<LevelFile> exporters;
};

} // namespace triptych
