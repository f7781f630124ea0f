#include "editor/play/file_set.h"

#include "core/text/file_io.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_pane.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/main_window.h"

#include <QFileInfo>
#include <QToolBar>

namespace triptych {

FileSet::FileSet(Editor& editor, Source source) : LevelSet(editor), m_editor(editor), m_source(std::move(source)) {
    if (editor.findChild<PlayPane*>())
        return;
    QAction* play = addPlayModeActions(editor);
    editor.toolBar()->addActions({makeSeparator(this), play});
}

bool FileSet::isOwnFile(int index) const {
    const QString& own = m_editor.document().path();
    return !own.isEmpty() && fileIdentity(m_paths.value(index)) == fileIdentity(own);
}

QString FileSet::title(int index) const {
    return QFileInfo(m_paths.value(index)).completeBaseName();
}

std::optional<QString> FileSet::choose(int index) {
    m_chosen = index;
    return isOwnFile(index) ? std::nullopt : std::optional(m_paths.value(index));
}

std::function<void()> FileSet::begin() {
    m_paths = m_source.paths();
    m_chosen = -1;
    for (int index = 0; index < count() && m_chosen < 0; ++index)
        m_chosen = isOwnFile(index) ? index : -1;
    return [] {};
}

LevelSet::Reader FileSet::reader() const {
    std::vector<DocumentKind> kinds;
    for (const DocumentKind* kind : kindsOf(PlayMode::of(m_editor.host()).window().tabs().games()))
        kinds.push_back(*kind);
    return {[paths = m_paths, key = m_source.key, files = m_editor.document().files()](int index) {
                return key(paths[index], files);
            },
            [paths = m_paths, kinds](int index, QSize size) { return thumbnailOf(kinds, paths[index], size); }};
}

} // namespace triptych
