#pragma once

#include "core/grid/toolbox.h"
#include "editor/grid/grid_subject.h"

#include <QObject>

namespace triptych {

/// The state of drawing on one grid: the tool in hand, the selection and the drag under way. It knows no widget.
class GridSession : public QObject {
    Q_OBJECT

public:
    GridSession(GridSubject& subject, CellCode brush, QObject* parent);

    GridSubject& subject() const { return m_subject; }
    const Toolbox& toolbox() const { return m_toolbox; }
    void setTool(Tool tool);
    /// Chooses the brush, and also a tool that draws if the chosen one does not.
    void setBrush(CellCode brush);
    /// Does the same for a stamp, which is used in place of the brush.
    void setStamp(const Stamp& stamp);
    void setSymmetry(Symmetry symmetry);

    /// Returns the selection, as a drag that is under way would leave it.
    const Selection& selection() const { return m_dragged ? m_dragged->selection : m_selection; }
    /// Returns the grid's bounds, as a drag that is under way would leave them.
    QRect frame() const { return m_dragged ? m_dragged->frame : m_subject.cells().bounds(); }
    void select(const Selection& selection);

    /// Says whether the selection is one whole object that its handles can resize.
    bool hasObjectHandles() const { return m_toolbox.selects() && m_selectsResizable && (!m_drag || m_isStretching); }

    bool isDragging() const { return m_drag != nullptr; }
    /// Begins the chosen tool's drag, or picks a brush.
    void press(Press press);
    /// Begins to resize the level. During this drag, dragTo() takes how many cells the pointer has moved.
    void grabEdges(Qt::Edges edges);
    /// Begins to resize the selected object. During this drag too, dragTo() takes how many cells the pointer has moved.
    void grabObjectEdges(Qt::Edges edges);
    /// Goes on with the drag, and previews its result.
    void dragTo(QPoint cell);
    /// Ends the drag, and commits its result as one step.
    void release();
    /// Ends the drag with no change. Returns false if there was none.
    bool cancelDrag();
    /// Cancels a drag, else drops the stamp, else clears the selection.
    void escape();
    /// Returns what a click here would make of the cells, if that is worth showing under the pointer.
    std::optional<Cells> cellsAfterClick(QPoint cell) const;

    /// Puts the selected cells on the clipboard as the game's text, and makes them the stamp.
    void copy();
    /// Copies the selected cells, and then empties them.
    void cut();
    /// Takes the clipboard's cells as the stamp. Returns false if it holds none.
    bool paste();
    /// Empties the selected cells, as one step with this name.
    void clearSelected(const QString& stepName);
    /// Moves the selected cells by `step`.
    void nudgeSelected(QPoint step);
    /// Flips or turns the stamp if there is one, else the selected cells, else the whole level.
    void transform(Transform transform);

    /// Tells the session that the document's cells have changed, or that another level has taken their place.
    void cellsChanged();

signals:
    void toolboxChanged();
    void selectionChanged();
    /// The level's size is being dragged, or has been: cell (0, 0) has moved by this many cells.
    void originMoved(QPoint by);
    /// A command has given the level another shape.
    void reshaped();
    /// The user has changed the cells at this place.
    void worked(QPoint cell);

private:
    GridState base() const { return {m_subject.cells(), m_selection, m_subject.cells().bounds()}; }
    void begin(std::unique_ptr<Drag> drag, QPoint cell);
    void finish(const QString& stepName, const GridState& state);
    void takeUpDrawingTool();

    GridSubject& m_subject;
    Toolbox m_toolbox;
    Tool m_lastDrawingTool = Tool::Brush;
    Selection m_selection;
    const Selection* m_selectionAfterEdit = nullptr; ///< This is set only while a change is being committed.
    std::unique_ptr<Drag> m_drag;
    std::optional<GridState> m_dragged;
    QPoint m_dragCell;
    bool m_previewing = false;
    bool m_selectsResizable = false;
    bool m_isStretching = false;
    QString m_copiedText;
    Stamp m_copied; ///< Kept because the clipboard's text cannot say which cells were not selected.
};

} // namespace triptych
