#include "editor/bowling/viewport/snap_controls.h"

#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QMenu>
#include <QToolBar>

namespace triptych::bowling {

SnapControls::SnapControls(ViewportEditor& editor)
    : QObject(&editor),
      m_grid(editor.viewToggle(
          {"bowling.snap",
           tr("S&nap to the Grid"),
           "snap",
           {},
           tr("Move by whole steps, turn by 15° and scale by tenths. Hold Ctrl in a drag for the opposite.")},
          true)),
      m_vertices(
          editor.viewToggle({"bowling.snapVertices", tr("Snap to Vertices"), "snap-vertex", Qt::SHIFT | Qt::Key_V,
                             tr("What you drag jumps to the vertex under the pointer, or in line with it.")},
                            false)),
      m_surfaces(
          editor.viewToggle({"bowling.snapSurfaces", tr("Snap to Surfaces"), "snap-surface", Qt::SHIFT | Qt::Key_T,
                             tr("What you drag by its centre stands on the surface under it.")},
                            false)),
      m_step(new NumberField(kFinestStep, 1000, 3)) {
    Preferences& preferences = editor.host().preferences();
    const QString key = editor.settingKey("step");
    m_step->setSingleStep(0.25);
    m_step->setFixedWidth(72);
    m_step->showValue(preferences.value(key, 0.25).toDouble());
    describe(m_step, "bowling.step", tr("Snapping step"), tr("The step that moves snap to."));
    connect(m_step, &NumberField::valueChanged, this,
            [&preferences, key](double step) { preferences.setValue(key, step); });
    editor.toolBar()->addSeparator();
    editor.toolBar()->addAction(m_grid);
    editor.toolBar()->addWidget(m_step);
    editor.toolBar()->addActions({m_vertices, m_surfaces});
    editor.menu({"tools", tr("&Tools")})->addActions({makeSeparator(this), m_grid, m_vertices, m_surfaces});
}

Snapping SnapControls::snapping(Qt::KeyboardModifiers keys) const {
    const bool control = keys.testFlag(Qt::ControlModifier);
    return {m_grid->isChecked() != control ? m_step->value() : 0, m_vertices->isChecked() && !control,
            m_surfaces->isChecked() && !control};
}

} // namespace triptych::bowling
