#pragma once

#include "editor/colorban/board/board_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace triptych::colorban {

class CanvasMarks;
class CellLocker;
class LiveSuggestions;
class SuggestionList;
class WallLegend;
struct Suggestion;

/// Offers changes to the current map, shows the one that is pointed at on the canvas, and applies the chosen one.
class SuggestionsPanel : public QWidget {
    Q_OBJECT

public:
    /// Puts a new panel into a tab behind the dock `beside`, and its action into the Solver menu and the tool bar.
    static void addTo(Editor& editor, CollectionDocument& document, BoardView& board, QDockWidget* beside);

private:
    SuggestionsPanel(CollectionDocument& document, BoardView& board);

    void layOut();
    void connectControls();
    void setOnScreen(bool onScreen);
    void refresh();
    QString statusText() const;
    void preview(const Suggestion* suggestion);
    void apply(const Suggestion& suggestion);

    CollectionDocument& m_document;
    LiveSuggestions* m_live;
    CellLocker* m_locker;
    CanvasMarks* m_marks;
    QComboBox* m_want;
    QPushButton* m_improve;
    QCheckBox* m_showWalls;
    QPushButton* m_lock;
    WallLegend* m_legend;
    SuggestionList* m_list;
    QLabel* m_status;
    bool m_isOnScreen = false;
};

} // namespace triptych::colorban
