#pragma once

#include "core/bowling/level_set/loaded_scene.h"
#include "core/bowling/play/constants.h"
#include "core/bowling/scene/scene_file.h"
#include "editor/bowling/viewport/select_tool.h"
#include "editor/shell/document/document.h"

namespace triptych::bowling {

/// An open scene, with its meshes and its selection.
class SceneDocument : public Document, public Selectable {
    Q_OBJECT

public:
    static SceneFile parse(const Text& text) { return SceneFile::parse(text); }
    SceneDocument(DocumentSetup setup, SceneFile file);

    const SceneFile& file() const { return m_file; }
    const Scene& scene() const { return m_file.scene; }
    /// Returns the scene with its meshes as it is shown, which during a drag is as the drag would leave it.
    const LoadedScene& loaded() const { return m_loaded; }
    /// Returns whether the job that reads the scene's meshes has answered for all of them.
    bool hasMeshes() const;
    /// Sets whether the meshes are read even while the document's tab is hidden, as it is in play mode.
    void loadMeshesWhileHidden(bool on);
    /// Sets the physics that the checks use, and checks again if it has changed.
    void setConstants(const Constants& constants);

    /// Does to the scene what `alter` does, as one step of the undo stack. Steps in a row with the same `field` become
    /// one.
    void change(const QString& stepName, const std::function<void(Scene&)>& alter, const QString& field = {});
    /// Adds the pins and selects them, or sends `refused` if they would be too many.
    void addPins(const QString& stepName, const std::vector<Body>& pins);
    /// Removes the selected pins. The ball and the camera stay.
    void removeSelectedPins(const QString& stepName);
    /// Returns a pin like the scene's last one, also after all have been deleted.
    const Body& pinToAdd() const { return m_pinToAdd; }
    /// Returns the selection without the camera.
    Indices selectedBodies() const;

    Indices itemsAt(const CameraView& view, QPointF pixel) const override;
    Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const override;
    const Indices& selectedItems() const override { return m_selection; }
    void selectItems(const Indices& items) override;
    /// Selects all pins, if there is a pin under the pixel.
    void widenSelection(const CameraView& view, QPointF pixel) override;
    Box selectionBounds() const override;
    Grip grip() const override;
    void preview(const std::optional<Transformation>& transformation) override;
    void transform(const QString& stepName, const Transformation& transformation) override;

signals:
    /// A change was not made.
    void refused(const QString& why);

protected:
    /// A step's selection is the `Indices` of items of the new scene.
    Change reparse(const Text& text, const UndoStep& step) override;
    Checker checker() const override;
    QStringList dependencies() const override;
    Change rereadOtherFiles() override;

private:
    void loadMeshes(const Scene& scene);

    SceneFile m_file;
    LoadedScene m_loaded;
    Body m_pinToAdd;
    Indices m_selection;
    Constants m_constants;
    std::shared_ptr<MeshCache> m_cache;
    std::optional<Job> m_loading{std::in_place, Priority::Display, jobs()};
};

} // namespace triptych::bowling
