#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/modelling/prepared_change.h"
#include "core/bowling/modelling/selection_move.h"
#include "editor/bowling/viewport/select_tool.h"
#include "editor/shell/document/document.h"

namespace triptych::bowling {

/// An open mesh, with its selection.
class MeshDocument : public Document, public Selectable {
    Q_OBJECT

public:
    static MeshPtr parse(const Text& text) { return std::make_shared<Mesh>(Mesh::parse(text)); }
    MeshDocument(DocumentSetup setup, MeshPtr mesh);

    const MeshPtr& mesh() const { return m_mesh; }
    /// Returns the mesh as it is shown, which during a drag or a stroke is as that would leave it.
    const MeshPtr& shown() const { return m_shown; }
    /// Shows the mesh with these faces changed, and leaves the document as it is. With none, it shows the document
    /// again.
    void showChanged(const ChangedFaces& changed);
    /// Does the operation as one step of the undo stack, which changes text, mesh and selection together. If it deals
    /// with many `faces`, the user waits for it as a job. Returns false if it was cancelled, or if `refused` was sent.
    bool change(const QString& stepName, qsizetype faces, const MeshOperation& operation);
    /// Adds the faces and selects them, as one such step.
    bool addFaces(const QString& stepName, Faces faces);

    const MeshSelection& selection() const { return m_selection; }
    void select(MeshSelection selection);
    /// Selects what `find` makes of the mesh and the old selection. For a large mesh the user waits for it as a job.
    void selectBy(const std::function<MeshSelection(const Mesh&, const MeshSelection&)>& find);
    /// Selects these faces, or their vertices if vertices are what is being selected.
    void selectFaces(const Indices& faces);
    const Following& following() const { return m_following; }
    /// Sets what else follows the selection when it is transformed.
    void setFollowing(const Following& following);
    /// Returns the corners that a transformation would take along. They are found when they are first asked for.
    const SelectionMove& selectionMove() const;
    void setPickedSides(Sides sides) { m_sides = sides; }
    Sides pickedSides() const { return m_sides; }

    Indices itemsAt(const CameraView& view, QPointF pixel) const override;
    Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const override;
    const Indices& selectedItems() const override { return m_selection.items; }
    void selectItems(const Indices& items) override { select({m_selection.kind, items}); }
    /// Adds the flat side under the pixel to the selection.
    void widenSelection(const CameraView& view, QPointF pixel) override;
    Box selectionBounds() const override { return m_selectionBounds; }
    Grip grip() const override;
    void preview(const std::optional<Transformation>& transformation) override;
    void transform(const QString& stepName, const Transformation& transformation) override;

signals:
    /// A change was not made.
    void refused(const QString& why);

protected:
    /// A step's selection is a `MeshSelection` of the new mesh.
    Change reparse(const Text& text, const UndoStep& step) override;
    Change rereadOtherFiles() override;
    Parser parser() const override;
    Checker checker() const override;

private:
    void setShown(MeshPtr mesh);
    void share(const MeshPtr& mesh);

    MeshPtr m_mesh;
    MeshPtr m_shown;
    MeshSelection m_selection;
    Box m_selectionBounds;
    mutable std::optional<SelectionMove> m_move;
    Following m_following;
    Sides m_sides = Sides::Both;
};

} // namespace triptych::bowling
