#pragma once

#include "editor/colorban/board/board_subject.h"
#include "editor/grid/grid_editor.h"

class QCheckBox;
class QHBoxLayout;

namespace triptych {
class Banner;
}

namespace triptych::colorban {

/// The canvas with all that belongs to drawing a map: its tools, its palette, its counts and its notices.
class BoardView : public QWidget {
    Q_OBJECT

public:
    /// `mapMenu` is the title of the menu that gets the tools of the board.
    BoardView(Editor& editor, CollectionDocument& document, const MenuName& mapMenu);

    GridCanvas& canvas() const { return m_grid->canvas(); }
    GridSession& session() const { return m_grid->session(); }
    /// Returns the palette, for the editor to put into a dock.
    QWidget* palettePanel() const { return m_palettePanel; }
    BrushPalette& brushes() const { return *m_palette; }
    /// Returns the piece that the brush puts down.
    Breed brush() const { return topPiece(Cell::fromBits(session().toolbox().ink.brush)); }

    /// Puts a widget above the canvas.
    void addHeader(QWidget* widget);
    /// Puts a widget below the canvas, beside the count of boxes.
    void addFooter(QWidget* widget);
    const Overlays& overlays() const { return m_subject.overlays(); }
    /// Lets `change` alter what is drawn over the board, and paints the board again.
    void changeOverlays(const std::function<void(Overlays&)>& change);

private:
    void addBoardActions(QMenu& menu);
    void addRecolouring(QMenu& menu);
    void followDocument();
    void repaintCells(const Change& change);
    void fillPalette();
    void showNotice();
    void goToOriginal();

    Editor& m_editor;
    CollectionDocument& m_document;
    BoardSubject m_subject;
    GridEditor* m_grid;
    BrushPalette* m_palette;
    QCheckBox* m_allPieces;
    QWidget* m_palettePanel;
    Banner* m_notice;
    QHBoxLayout* m_footer;
    QList<QAction*> m_needBoard;
    QSizeF m_tileShape;
    QSize m_size;
};

} // namespace triptych::colorban
