#pragma once

#include "editor/colorban/board/board_view.h"
#include "editor/colorban/solving/live_analysis.h"

namespace triptych::colorban {

/// Marks on the canvas why the map cannot be won and, on demand, what is needless on it. It can take the latter away.
class AnalysisMarker : public QObject {
    Q_OBJECT

public:
    AnalysisMarker(Editor& editor, CollectionDocument& document, BoardView& board, const LiveAnalysis& live);

    /// Returns the switch that shows what is needless. It stays as it is set from map to map.
    QAction* showAction() const { return m_show; }
    /// Returns the action that removes it, which is enabled while there is something to remove.
    QAction* removeAction() const { return m_remove; }
    /// Returns new buttons for both. They show only while they have something to act on.
    QWidget* makeButtons();

private:
    void refresh();
    void removeNeedless();

    Editor& m_editor;
    CollectionDocument& m_document;
    BoardView& m_board;
    const LiveAnalysis& m_live;
    QAction* m_show;
    QAction* m_remove;
};

} // namespace triptych::colorban
