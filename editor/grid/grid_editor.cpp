#include "editor/grid/grid_editor.h"

#include "editor/grid/resize_dialog.h"
#include "editor/shell/look/actions.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace triptych {
namespace {

constexpr double kZoomStep = 1.3;

std::vector<std::pair<Tool, ActionSpec>> toolSpecs() {
    return {
        {Tool::Brush,
         {"grid.brush", GridEditor::tr("&Brush"), "brush", Qt::Key_B,
          GridEditor::tr("Drag to draw. The right button erases, and Alt+click picks.")}},
        {Tool::Eraser,
         {"grid.eraser", GridEditor::tr("&Eraser"), "eraser", Qt::Key_E, GridEditor::tr("Drag to erase.")}},
        {Tool::Fill,
         {"grid.fill", GridEditor::tr("&Fill"), "fill", Qt::Key_F,
          GridEditor::tr("Click to fill the like cells that touch. The right button erases them.")}},
        {Tool::Line,
         {"grid.line", GridEditor::tr("&Line"), "line", Qt::Key_L,
          GridEditor::tr("Drag from one end to the other. The right button erases.")}},
        {Tool::Rectangle,
         {"grid.rectangle", GridEditor::tr("&Rectangle"), "rectangle", Qt::Key_P,
          GridEditor::tr("Drag from corner to corner; with Shift, only the outline. The right button erases.")}},
        {Tool::Select,
         {"grid.select", GridEditor::tr("&Select"), "select", Qt::Key_R,
          GridEditor::tr("Drag to select; Shift adds and Ctrl subtracts. Drag a selection to move it.")}},
        {Tool::SelectSame,
         {"grid.selectSame", GridEditor::tr("Select S&ame"), "select-same", Qt::Key_W,
          GridEditor::tr("Click to select all like cells; Shift adds and Ctrl subtracts.")}},
        {Tool::Pick,
         {"grid.pick", GridEditor::tr("&Pick"), "pick", Qt::Key_I,
          GridEditor::tr("Click a cell to draw with what is in it.")}},
    };
}

} // namespace

GridEditor::GridEditor(Editor& editor, GridSubject& subject, CellCode brush, const MenuName& levelMenu)
    : QObject(&editor), m_editor(editor), m_session(new GridSession(subject, brush, this)),
      m_canvas(new GridCanvas(*m_session, &editor)) {
    addTools();
    addSymmetries();
    addClipboardActions();
    addShapeActions(levelMenu);
    addViewActions();

    const auto enable = [this] {
        for (QAction* action : std::as_const(m_needSelection))
            action->setEnabled(!m_session->selection().isEmpty());
    };
    enable();
    connect(m_session, &GridSession::selectionChanged, this, enable);
    connect(&editor.document(), &Document::aboutToChange, m_session, [this] {
        m_session->cancelDrag();
        m_canvas->pointOut({});
    });
    connect(m_canvas, &GridCanvas::readoutChanged, &editor, &Editor::setReadout);
}

void GridEditor::addTools() {
    auto* group = new QActionGroup(this);
    for (const auto& [tool, spec] : toolSpecs()) {
        QAction* action = makeAction(m_canvas, spec, [this, chosen = tool] {
            m_canvas->setFocus();
            m_session->setTool(chosen);
        });
        action->setCheckable(true);
        group->addAction(action);
        const auto follow = [this, action, own = tool] {
            const Toolbox& toolbox = m_session->toolbox();
            if (toolbox.tool != own)
                return;
            action->setChecked(true);
            if (own == Tool::Select && m_session->subject().hasObjects()) {
                m_editor.setHint(tr("Select: Click an object, then drag it or its handles. Drag from an empty cell to "
                                    "select an area."));
                return;
            }
            m_editor.setHint(own == Tool::Brush && toolbox.ink.stamp
                                 ? tr("Stamp: Click to put it down. X and Y flip it, Z turns it, and Esc drops it.")
                                 : plainName(*action) + ": " + action->statusTip());
        };
        connect(m_session, &GridSession::toolboxChanged, this, follow);
        follow();
    }
    m_editor.toolBar()->addActions(group->actions());
    m_editor.menu({"tools", tr("&Tools")})->addActions(group->actions());
}

void GridEditor::addSymmetries() {
    const QList<ActionSpec> specs{{"grid.mirrorLeftRight", tr("Mirror Left and Right"), "mirror-x",
                                   Qt::SHIFT | Qt::Key_X, tr("Draw on both sides at once.")},
                                  {"grid.mirrorTopBottom", tr("Mirror Top and Bottom"), "mirror-y",
                                   Qt::SHIFT | Qt::Key_Y, tr("Draw in both halves at once.")},
                                  {"grid.halfTurn", tr("Repeat by a Half Turn"), "half-turn", Qt::SHIFT | Qt::Key_H,
                                   tr("Draw twice at once, on opposite sides of the middle.")},
                                  {"grid.quarterTurn", tr("Repeat by Quarter Turns"), "quarter-turn",
                                   Qt::SHIFT | Qt::Key_Q,
                                   tr("Draw four times at once, all round the middle. It suits a square level.")}};
    QList<QAction*> actions;
    for (const ActionSpec& spec : specs)
        actions << makeToggle(m_canvas, spec, false, [](bool) {});
    for (QAction* action : std::as_const(actions)) {
        connect(action, &QAction::toggled, this, [this, action, actions](bool on) {
            // The two mirrors go together, and a turn goes with nothing else.
            const QList<QAction*> mirrors = actions.first(2);
            for (QAction* other : actions) {
                if (on && other != action && !(mirrors.contains(action) && mirrors.contains(other)))
                    other->setChecked(false);
            }
            using enum Symmetry::Turn;
            m_session->setSymmetry({actions[0]->isChecked(), actions[1]->isChecked(),
                                    actions[2]->isChecked()   ? Half
                                    : actions[3]->isChecked() ? Quarter
                                                              : None});
        });
    }
    actions.prepend(makeSeparator(this));
    m_editor.toolBar()->addActions(actions);
    m_editor.menu({"tools", tr("&Tools")})->addActions(actions);
}

void GridEditor::addClipboardActions() {
    QAction* cut =
        makeAction(m_canvas, {"grid.cut", tr("Cu&t"), "cut", QKeySequence::Cut}, [this] { m_session->cut(); });
    QAction* copy = makeAction(m_canvas,
                               {"grid.copy", tr("&Copy"), "copy", QKeySequence::Copy,
                                tr("Copy the selection as the game's text, and make it the brush's stamp.")},
                               [this] { m_session->copy(); });
    QAction* paste = makeAction(m_canvas,
                                {"grid.paste", tr("&Paste"), "paste", QKeySequence::Paste,
                                 tr("Take the clipboard's cells as a stamp, to put down with a click.")},
                                [this] {
                                    m_canvas->setFocus();
                                    if (!m_session->paste())
                                        m_editor.host().tell(tr("The clipboard holds no cells of this game."));
                                });
    QAction* clear = makeAction(m_canvas, {"grid.delete", tr("&Delete"), "delete", QKeySequence::Delete},
                                [this] { m_session->clearSelected(tr("Delete")); });
    QAction* all = makeAction(m_canvas, {"grid.selectAll", tr("Select &All"), {}, QKeySequence::SelectAll},
                              [this] { m_session->select(Selection(m_session->subject().cells().bounds())); });
    QAction* none = makeAction(m_canvas, {"grid.selectNone", tr("Select &None"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                               [this] { m_session->select({}); });
    m_needSelection << cut << copy << clear << none;
    m_editor.addToMenu(Editor::Shared::Edit, {cut, copy, paste, clear, makeSeparator(this), all, none});
}

void GridEditor::addShapeActions(const MenuName& levelMenu) {
    const QString help = tr("Acts on the stamp in hand, else on the selection, else on the whole level.");
    const auto turner = [this](Transform transform) { return [this, transform] { m_session->transform(transform); }; };
    const QList<QAction*> turns{
        makeAction(m_canvas, {"grid.flipLeftRight", tr("Flip Left to Right"), "flip-x", Qt::Key_X, help},
                   turner(Transform::FlipLeftRight)),
        makeAction(m_canvas, {"grid.flipTopBottom", tr("Flip Top to Bottom"), "flip-y", Qt::Key_Y, help},
                   turner(Transform::FlipTopBottom)),
        makeAction(m_canvas, {"grid.turnClockwise", tr("Turn Clockwise"), "turn-right", Qt::Key_Z, help},
                   turner(Transform::TurnClockwise)),
        makeAction(m_canvas,
                   {"grid.turnAnticlockwise", tr("Turn Anticlockwise"), "turn-left", Qt::SHIFT | Qt::Key_Z, help},
                   turner(Transform::TurnAnticlockwise))};
    QAction* resize =
        makeAction(m_canvas,
                   {"grid.resize", tr("&Resize…"), "resize", Qt::CTRL | Qt::Key_R,
                    tr("Give a new size in numbers. The edges can be dragged too.")},
                   [this] {
                       if (const std::optional<QRect> frame = askFrame(&m_editor, m_session->subject().cells().size()))
                           reframe(*frame);
                   });
    QAction* crop = makeAction(m_canvas, {"grid.cropToSelection", tr("Crop to the Selection"), "crop"},
                               [this] { reframe(m_session->selection().bounds()); });
    m_needSelection << crop;

    m_editor.toolBar()->addSeparator();
    m_editor.toolBar()->addActions(turns.first(3) << resize);
    m_editor.menu(levelMenu)->addActions(QList(turns) << makeSeparator(this) << resize << crop << makeSeparator(this));
}

void GridEditor::reframe(QRect frame) {
    if (!m_session->subject().isEditable())
        return;
    m_session->select({});
    m_session->subject().reframe(frame);
    m_canvas->fit();
}

void GridEditor::addViewActions() {
    QAction* in = makeAction(
        &m_editor,
        {"grid.zoomIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn, tr("The wheel zooms at the pointer.")},
        [this] { m_canvas->zoom(kZoomStep); });
    in->setShortcuts({in->shortcut(), Qt::CTRL | Qt::Key_Equal});
    QAction* out = makeAction(&m_editor, {"grid.zoomOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut},
                              [this] { m_canvas->zoom(1 / kZoomStep); });
    QAction* fit = makeAction(&m_editor,
                              {"grid.fit", tr("&Fit"), "fit", Qt::CTRL | Qt::Key_0,
                               tr("Show the whole level. The middle button, or Space, pans.")},
                              [this] { m_canvas->fit(); });
    const bool shown = m_editor.host().preferences().value("grid/lines", true).toBool();
    m_canvas->setGridShown(shown);
    QAction* lines =
        makeToggle(&m_editor, {"grid.lines", tr("&Grid"), "grid", Qt::CTRL | Qt::Key_G}, shown, [this](bool on) {
            m_editor.host().preferences().setValue("grid/lines", on);
            m_canvas->setGridShown(on);
        });
    m_editor.addToMenu(Editor::Shared::View, {in, out, fit, lines});
    m_editor.toolBar()->addSeparator();
    m_editor.toolBar()->addActions({out, in, fit, lines});
}

} // namespace triptych
