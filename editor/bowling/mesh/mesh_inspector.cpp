#include "editor/bowling/mesh/mesh_inspector.h"

#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/vector_field.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>

namespace triptych::bowling {

MeshInspector::MeshInspector(MeshDocument& document)
    : m_document(document), m_form(new QFormLayout(this)), m_heading(headingLabel({})),
      m_centre(new VectorField("mesh.centre", tr("Centre"), tr("The middle of the selection. Z is up."))),
      m_size(new VectorField("mesh.size", tr("Size"), tr("How far the selection reaches."), 0)) {
    m_heading->setObjectName("mesh.heading");
    m_form->setContentsMargins({});
    m_form->addRow(m_heading);
    m_form->addRow(tr("Centre"), m_centre);
    m_form->addRow(tr("Size"), m_size);
    connect(m_centre, &VectorField::edited, this, &MeshInspector::moveTo);
    connect(m_size, &VectorField::edited, this, &MeshInspector::resizeTo);
    document.onChange(Change::Shown | Change::Selection, this, &MeshInspector::refresh);
    refresh();
}

void MeshInspector::refresh() {
    const MeshSelection& selection = m_document.selection();
    const Mesh& mesh = *m_document.shown();
    if (selection.isEmpty())
        m_heading->setText(tr("Faces: %L1").arg(mesh.faceCount()));
    else if (selection.kind == MeshSelection::Kind::Faces)
        m_heading->setText(tr("Faces selected: %L1 of %L2").arg(selection.items.size()).arg(mesh.faceCount()));
    else
        m_heading->setText(tr("Vertices selected: %L1").arg(vertexCount(mesh, selection.items)));
    const Box box = selection.isEmpty() ? mesh.bounds() : m_document.selectionBounds();
    m_centre->showValue(box.isEmpty() ? Vec3() : box.centre());
    m_size->showValue(box.isEmpty() ? Vec3() : box.size());
    m_centre->setEnabled(!selection.isEmpty());
    m_size->setEnabled(!selection.isEmpty());
}

void MeshInspector::moveTo(int axis, double value) {
    Transformation move;
    move.shift[axis] = value - m_document.selectionBounds().centre()[axis];
    m_document.transform(tr("Move"), move);
}

void MeshInspector::resizeTo(int axis, double value) {
    const Box box = m_document.selectionBounds();
    Transformation scale{.pivot = box.centre()};
    scale.factor[axis] = box.size()[axis] > 0 ? value / box.size()[axis] : 1;
    m_document.transform(tr("Scale"), scale);
    refresh();
}

} // namespace triptych::bowling
