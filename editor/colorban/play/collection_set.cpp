#include "editor/colorban/play/collection_set.h"

#include "core/colorban/playtest/routes.h"
#include "core/colorban/progress/progress_key.h"
#include "editor/colorban/render/map_image.h"
#include "editor/grid/grid_canvas.h"

namespace triptych::colorban {

QString winInWords(const CollectionDocument& document, int moves, int pushes) {
    const bool pushing = onlyPushes(document.level().game);
    return CollectionSet::tr("%n move(s)", nullptr, moves) + " · " +
           (pushing ? CollectionSet::tr("%n push(es)", nullptr, pushes)
                    : CollectionSet::tr("%n interaction(s)", nullptr, pushes));
}

std::function<void()> CollectionSet::begin() {
    auto* session = m_editor.findChild<GridSession*>();
    auto* canvas = m_editor.findChild<GridCanvas*>();
    const auto left = std::make_shared<bool>(false);
    const auto watcher = std::make_shared<QObject>();
    m_document.onChange(Change::AnotherLevel, watcher.get(), [left] { *left = true; });
    return [this, session, canvas, left, watcher, level = current(), selection = session->selection(),
            view = m_editor.saveView(), room = canvas->size(), tile = canvas->view().tile()] {
        if (!*left)
            return;
        m_document.setCurrent(level);
        m_editor.restoreView(view);
        // A saved view takes a level that is centred for one that is fitted, though it may have been zoomed out.
        if (canvas->size() == room && canvas->view().tile() != tile)
            canvas->zoom(tile.height() / canvas->view().tile().height());
        session->select(selection.within(m_document.cells().bounds()));
    };
}

QString CollectionSet::title(int index) const {
    // The file may have been reloaded with fewer maps since they were counted.
    if (index < 0 || index >= count())
        return {};
    const QString title = m_document.collection().map(index).title.simplified();
    return title.isEmpty() ? QString::number(index + 1) : title;
}

std::optional<QString> CollectionSet::choose(int index) {
    m_document.setCurrent(index);
    return std::nullopt;
}

LevelSet::Reader CollectionSet::reader() const {
    const CollectionSnapshot& snapshot = m_document.snapshot();
    return {[snapshot](int index) {
                const Level level = snapshot.level(index);
                return progressKey(level.board, level.game);
            },
            [snapshot, imageSource = m_document.look().imageSource](int index, QSize size) {
                return lookOfMap(snapshot, index, imageSource)
                    .and_then([&](const Look& look) { return renderBoard(snapshot.level(index).board, look, size); })
                    .value_or(QImage());
            }};
}

QString CollectionSet::bestInWords(const Record& best) const {
    return winInWords(m_document, static_cast<int>(best.score.value_or(0)), static_cast<int>(best.tieBreak));
}

} // namespace triptych::colorban
