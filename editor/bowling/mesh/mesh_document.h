#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/mesh/mesh_edits.h"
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
    /// During a drag or a stroke, as that would leave it.
    const MeshPtr& shown() const { return m_shown; }
    void showChanged(const ChangedFaces& changed);
    /// False if it was refused.
    bool change(const QString& stepName, const MeshChange& change, const QString& field = {});
    /// Adds them and selects them.
    void addFaces(const QString& stepName, Faces faces);

    const MeshSelection& selection() const { return m_selection; }
    void select(MeshSelection selection);
    void selectFaces(const Indices& faces);
    /// Whether moving faces takes along the corners of other faces at the same places.
    void setKeepJoined(bool keep);
    void setPickedSides(Sides sides) { m_sides = sides; }
    Sides pickedSides() const { return m_sides; }
    ChangedFaces moved(const Transformation& transformation);

    Indices itemsAt(const CameraView& view, QPointF pixel) const override;
    Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const override;
    const Indices& selectedItems() const override { return m_selection.items; }
    void selectItems(const Indices& items) override { select({m_selection.kind, items}); }
    /// To the flat side that is there.
    void widenSelection(const CameraView& view, QPointF pixel) override;
    Box selectionBounds() const override { return m_selectionBounds; }
    void preview(const std::optional<Transformation>& transformation) override;
    void transform(const QString& stepName, const Transformation& transformation) override;

signals:
    void shownChanged();
    void selectionChanged();
    /// A change was not made.
    void refused(const QString& why);

protected:
    void reparse(const Edits& edits) override;
    Parser parser() const override;
    Checker checker() const override;

private:
    void setShown(MeshPtr mesh);
    void share();

    MeshPtr m_mesh;
    MeshPtr m_shown;
    MeshSelection m_selection;
    Box m_selectionBounds;
    std::optional<Indices> m_movingCorners; ///< found once for a drag
    bool m_keepJoined = true;
    Sides m_sides = Sides::Both;
};

} // namespace triptych::bowling
