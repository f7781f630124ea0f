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
    /// These two also take up a tool that draws, if the one in hand does not.
    void setBrush(CellCode brush);
    void setStamp(const Stamp& stamp);
    void setMirror(Mirror mirror);

    /// These follow a drag while there is one.
    const Selection& selection() const { return m_sketch ? m_sketch->selection : m_selection; }
    QRect frame() const { return m_sketch ? m_sketch->frame : m_subject.cells().bounds(); }
    void select(const Selection& selection);

    bool isDragging() const { return m_drag != nullptr; }
    void press(const Press& press);
    /// Then dragTo() takes how many cells the pointer has moved.
    void grabEdges(Qt::Edges edges);
    void dragTo(QPoint cell);
    void release();
    /// False if there was nothing to cancel.
    bool cancelDrag();
    /// Cancels a drag, else drops the stamp, else clears the selection.
    void escape();
    /// What a click here would make of the cells, if that is worth showing under the pointer.
    std::optional<Cells> foresee(QPoint cell) const;

    void copy();
    void cut();
    /// Takes the clipboard's cells as the stamp. False if it holds none.
    bool paste();
    void clearSelected(const QString& stepName);
    void nudgeSelected(QPoint step);
    /// Acts on the stamp in hand, else on the selection, else on the whole level.
    void transform(Transform transform);

    /// The document's cells have changed, or others have taken their place.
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
    Sketch base() const { return {m_subject.cells(), m_selection, m_subject.cells().bounds()}; }
    void begin(std::unique_ptr<Drag> drag, QPoint cell);
    void finish(const QString& stepName, const Sketch& sketch);
    void takeUpDrawingTool();

    GridSubject& m_subject;
    Toolbox m_toolbox;
    Tool m_lastDrawingTool = Tool::Brush;
    Selection m_selection;
    std::unique_ptr<Drag> m_drag;
    std::optional<Sketch> m_sketch;
    QPoint m_dragCell;
    bool m_previewing = false;
    QString m_copiedText;
    Stamp m_copied; ///< the clipboard's text cannot say which cells were not selected
};

} // namespace triptych
