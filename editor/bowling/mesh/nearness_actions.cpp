#include "editor/bowling/mesh/nearness_actions.h"

#include "core/bowling/modelling/similar_faces.h"
#include "core/bowling/modelling/welding.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace triptych::bowling {

NearnessActions::NearnessActions(ViewportEditor& editor, MeshDocument& document, QFormLayout* form)
    : QObject(&editor), m_editor(editor), m_document(document), m_grid(new QGridLayout) {
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    form->addRow(m_grid);
    addSelecting();
    addSoftSelection();
    addWeld();
}

void NearnessActions::addRow(QAction* action, NumberField* measure, const QString& help) {
    describe(measure, action->objectName() + "Within", plainName(*action), help);
    measure->setPrefix(tr("within "));
    QToolButton* button = makeButton(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const int row = m_grid->count() / 2;
    m_grid->addWidget(button, row, 0);
    m_grid->addWidget(measure, row, 1);
}

void NearnessActions::addSelecting() {
    NumberField* shades = numberField(0, 255, 8, 4, 0);
    NumberField* degrees = numberField(0, 180, 5, 5, 1);
    degrees->setSuffix("°");
    QAction* connected = m_editor.selectionAction({"mesh.selectLinked",
                                                   tr("Select C&onnected"),
                                                   {},
                                                   Qt::Key_L,
                                                   tr("Select all that is joined to the selection.")},
                                                  [this] { m_document.selectBy(linked); });
    QAction* colour = m_editor.selectionAction({"mesh.selectColour", tr("Select the Same Co&lour"), "select-same",
                                                Qt::Key_C, tr("Select all that has a colour of the selection.")},
                                               [this, shades] {
                                                   m_document.selectBy([within = static_cast<int>(shades->value())](
                                                                           const Mesh& mesh, const MeshSelection& old) {
                                                       return sameColour(mesh, old, within);
                                                   });
                                               });
    QAction* slope = m_editor.selectionAction(
        {"mesh.selectSlope", tr("Select the Same &Slope"), "slope", Qt::Key_K,
         tr("Select all faces that are as steep as the selection: all floors, say, or all walls.")},
        [this, degrees] {
            m_document.selectBy([within = degrees->value()](const Mesh& mesh, const MeshSelection& old) {
                return sameSlope(mesh, old, within);
            });
        });
    colour->setIconText(tr("Same Colour"));
    slope->setIconText(tr("Same Slope"));
    m_editor.addToMenu(Editor::Shared::Edit, {connected, colour, slope});
    addRow(colour, shades, tr("By how many of 255 red, green and blue may differ."));
    addRow(slope, degrees, tr("By how many degrees the slope may differ."));
}

void NearnessActions::addSoftSelection() {
    NumberField* radius = numberField(0.01, 1e4, 4, 0.5, 2);
    QAction* soft =
        makeToggle(&m_editor.viewport(),
                   {"mesh.soft", tr("S&oft Selection"), "soft", Qt::Key_O,
                    tr("Vertices near the selection follow it a part of the way, which makes hills and hollows.")},
                   false, [this, radius](bool on) {
                       m_document.setFollowing({m_document.following().keepJoined, on ? radius->value() : 0});
                   });
    connect(radius, &NumberField::valueChanged, this, [this, soft](double value) {
        soft->setChecked(true);
        m_document.setFollowing({m_document.following().keepJoined, value});
    });
    m_editor.menu({"tools", tr("&Tools")})->addAction(soft);
    m_editor.toolBar()->addAction(soft);
    addRow(soft, radius, tr("How far from the selection vertices still follow."));
}

void NearnessActions::addWeld() {
    NumberField* distance = numberField(kFinestStep, 1e3, 0.01, 0.01);
    const auto run = [this, distance] {
        const Text before = m_document.text();
        const MeshOperation welding = [selection = m_document.selection(),
                                       within = distance->value()](const Mesh& mesh, const std::stop_token&) {
            return weld(mesh, cornersOf(selection.isEmpty() ? everything(mesh, selection.kind) : selection), within);
        };
        if (!m_document.change(tr("Weld"), m_document.mesh()->faceCount(), welding))
            return;
        m_editor.host().tell(m_document.text() == before ? tr("No two vertices are that close.")
                                                         : tr("The vertices that were close are now joined."));
    };
    QAction* action = makeAction(&m_editor.viewport(),
                                 {"mesh.weld", tr("&Weld"), "weld", Qt::Key_M,
                                  tr("Join vertices that are close: those of the selection, or with none, all.")},
                                 run);
    m_editor.menu({"mesh", tr("&Mesh")})->addAction(action);
    addRow(action, distance, tr("How close vertices must be to become one."));
}

} // namespace triptych::bowling
