#include "editor/grid/grid_session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScopedValueRollback>

namespace triptych {
namespace {

bool draws(Tool tool) {
    return tool == Tool::Brush || tool == Tool::Fill || tool == Tool::Line || tool == Tool::Rectangle;
}

} // namespace

GridSession::GridSession(GridSubject& subject, CellCode brush, QObject* parent) : QObject(parent), m_subject(subject) {
    m_toolbox.ink.brush = brush;
}

void GridSession::setTool(Tool tool) {
    cancelDrag();
    m_toolbox.tool = tool;
    if (draws(tool))
        m_lastDrawingTool = tool;
    emit toolboxChanged();
}

void GridSession::takeUpDrawingTool() {
    setTool(m_lastDrawingTool);
}

void GridSession::setBrush(CellCode brush) {
    m_toolbox.ink.brush = brush;
    m_toolbox.ink.stamp = nullptr;
    takeUpDrawingTool();
}

void GridSession::setStamp(const Stamp& stamp) {
    m_toolbox.ink.stamp = std::make_shared<Stamp>(stamp);
    setTool(Tool::Brush);
}

void GridSession::setSymmetry(Symmetry symmetry) {
    m_toolbox.ink.symmetry = symmetry;
    emit toolboxChanged();
}

void GridSession::select(const Selection& selection) {
    cancelDrag();
    m_selection = selection.within(m_subject.cells().bounds());
    const QRect bounds = m_selection.bounds();
    m_selectsResizable = !m_selection.isEmpty() && m_subject.objectAt(bounds.topLeft()) == bounds &&
                         m_selection == Selection(bounds) && m_subject.isResizable(m_subject.cells()[bounds.topLeft()]);
    emit selectionChanged();
}

void GridSession::press(Press press) {
    cancelDrag();
    press.object = m_subject.objectAt(press.cell);
    const Cells& cells = m_subject.cells();
    if (!m_toolbox.picks(press)) {
        if (!cells.isEmpty() && (m_subject.isEditable() || (m_toolbox.selects() && !press.secondary)))
            begin(m_toolbox.begin(base(), press, m_subject.rules()), press.cell);
    } else if (cells.contains(press.cell)) {
        setBrush(m_subject.rules().picked(cells[press.cell]));
    }
}

void GridSession::grabEdges(Qt::Edges edges) {
    cancelDrag();
    if (m_subject.isEditable() && !m_subject.cells().isEmpty())
        begin(resizeDrag(base(), {}, edges, m_subject.rules()), {});
}

void GridSession::grabObjectEdges(Qt::Edges edges) {
    cancelDrag();
    if (!hasObjectHandles())
        return;
    begin(stretchDrag(base(), {}, edges, m_subject.rules()), {});
    m_isStretching = true;
}

void GridSession::begin(std::unique_ptr<Drag> drag, QPoint cell) {
    m_isStretching = false;
    m_drag = std::move(drag);
    dragTo(cell);
}

void GridSession::dragTo(QPoint cell) {
    if (!m_drag || (m_dragged && cell == m_dragCell))
        return;
    m_dragCell = cell;
    GridState next = m_drag->update(cell);
    const bool reselected = next.selection != selection();
    const bool redrawn = next.cells != (m_dragged ? m_dragged->cells : m_subject.cells());
    const QRect oldFrame = frame();
    m_dragged = std::move(next);
    if (frame() != oldFrame)
        emit originMoved(frame().topLeft() - oldFrame.topLeft());
    if (redrawn && m_subject.isEditable()) {
        m_previewing = true;
        m_subject.preview(&m_dragged->cells);
    }
    if (reselected)
        emit selectionChanged();
}

void GridSession::release() {
    if (!m_drag)
        return;
    const QString name = std::exchange(m_drag, nullptr)->name();
    const GridState state = *std::exchange(m_dragged, std::nullopt);
    const bool changes = state.cells != m_subject.cells();
    finish(name, state);
    if (std::exchange(m_previewing, false))
        m_subject.preview(nullptr);
    // The game may have refused the new size.
    if (state.frame.size() != m_subject.cells().size())
        emit originMoved(-state.frame.topLeft());
    if (changes && !m_isStretching && m_subject.cells().contains(m_dragCell))
        emit worked(m_dragCell);
}

void GridSession::finish(const QString& stepName, const GridState& state) {
    const bool reframes = state.frame != m_subject.cells().bounds();
    if (!m_subject.isEditable() || (!reframes && state.cells == m_subject.cells())) {
        select(state.selection);
        return;
    }
    // cellsChanged() takes this up as the document changes. If the game refuses the change, the selection stays too.
    const QScopedValueRollback<const Selection*> selectionAfterEdit(m_selectionAfterEdit, &state.selection);
    if (reframes)
        m_subject.reframe(state.frame);
    else
        m_subject.commit(stepName, state.cells);
    emit selectionChanged();
}

bool GridSession::cancelDrag() {
    if (!m_drag)
        return false;
    const QRect dragged = frame();
    m_drag.reset();
    m_dragged.reset();
    if (dragged != frame())
        emit originMoved(-dragged.topLeft());
    if (std::exchange(m_previewing, false))
        m_subject.preview(nullptr);
    emit selectionChanged();
    return true;
}

void GridSession::escape() {
    if (cancelDrag())
        return;
    if (m_toolbox.ink.stamp && draws(m_toolbox.tool))
        setBrush(m_toolbox.ink.brush);
    else
        select({});
}

std::optional<Cells> GridSession::cellsAfterClick(QPoint cell) const {
    const bool marks = draws(m_toolbox.tool) || m_toolbox.tool == Tool::Eraser;
    if (m_drag || !marks || !m_subject.isEditable() || !m_subject.cells().contains(cell))
        return std::nullopt;
    return m_toolbox.begin(base(), {cell}, m_subject.rules())->update(cell).cells;
}

void GridSession::copy() {
    cancelDrag();
    if (m_selection.isEmpty())
        return;
    m_copied = Stamp::lifted(m_subject.cells(), m_selection, m_subject.rules().empty());
    m_copiedText = m_subject.rules().toText(m_copied.cells);
    QGuiApplication::clipboard()->setText(m_copiedText);
    m_toolbox.ink.stamp = std::make_shared<Stamp>(m_copied);
    emit toolboxChanged();
}

void GridSession::cut() {
    copy();
    clearSelected(tr("Cut"));
}

bool GridSession::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    const std::optional<Cells> cells = m_subject.rules().fromText(text);
    const bool own = !text.isEmpty() && text == m_copiedText;
    if (!own && !cells)
        return false;
    select({});
    setStamp(own ? m_copied : Stamp::of(*cells));
    return true;
}

void GridSession::clearSelected(const QString& stepName) {
    cancelDrag();
    finish(stepName, withSelectionCleared(base(), m_subject.rules()));
}

void GridSession::nudgeSelected(QPoint step) {
    cancelDrag();
    if (!m_selection.isEmpty())
        finish(tr("Move"), moveDrag(base(), {}, m_subject.rules())->update(step));
}

void GridSession::transform(Transform transform) {
    cancelDrag();
    if (m_toolbox.ink.stamp && draws(m_toolbox.tool)) {
        m_toolbox.ink.stamp = std::make_shared<Stamp>(m_toolbox.ink.stamp->transformed(transform));
        emit toolboxChanged();
    } else if (!m_selection.isEmpty()) {
        finish(transformName(transform), withSelectionTransformed(base(), transform, m_subject.rules()));
    } else if (m_subject.isEditable() && !m_subject.cells().isEmpty()) {
        m_subject.transform(transform);
        emit reshaped();
    }
}

void GridSession::cellsChanged() {
    select(m_selectionAfterEdit ? *m_selectionAfterEdit : m_selection);
}

} // namespace triptych
