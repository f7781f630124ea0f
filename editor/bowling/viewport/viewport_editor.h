#pragma once

#include "editor/bowling/viewport/select_tool.h"
#include "editor/bowling/viewport/viewport.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/editor.h"

class QActionGroup;

namespace triptych::bowling {

class SnapControls;
class ViewportPair;

/// Returns how the Source pane colours all three of the game's formats.
Syntax bowlingSyntax();

/// What all editors in 3D share: the viewport, its tools, snapping, and the ways to look.
class ViewportEditor : public Editor, public ViewportContent {
    Q_OBJECT

public:
    ViewportEditor(Document& document, Host& host, Selectable& selectable, Syntax syntax = bowlingSyntax());
    ~ViewportEditor() override;

    Viewport& viewport() const { return *m_viewport; }
    /// Returns the step that drags and placements snap to, or 0. Ctrl does the opposite of the setting.
    double snapStep(Qt::KeyboardModifiers keys = {}) const;
    /// Returns all that drags snap to while these keys are held. Its mesh is surface().
    Snapping snapping(Qt::KeyboardModifiers keys = {}) const;
    std::optional<Vec3> pointOfInterest() const override;
    QVariantMap saveView() const override;
    void restoreView(const QVariantMap& view) override;
    /// Returns a new action of the viewport, which is enabled only while something is selected.
    QAction* selectionAction(const ActionSpec& spec, std::function<void()> run);
    /// Moves the camera to show the selection, or everything if nothing is selected.
    void frameSelection();
    /// Returns a new toggle for a setting of the view, which is remembered for this kind of document.
    QAction* viewToggle(const ActionSpec& spec, bool standard);
    /// Returns the key under which a setting is remembered for this kind of document.
    QString settingKey(const QString& id) const;

protected:
    void hideEvent(QHideEvent* event) override;

    /// Adds a tool to the bar and the Tools menu, and returns its action. `options` are shown while it is in use.
    QAction* addTool(const ActionSpec& spec, std::unique_ptr<Tool> tool, QWidget* options = nullptr);
    void useMoveTool();
    /// Returns a new tool that selects, and transforms the selection by its gizmo.
    std::unique_ptr<SelectTool> selectTool(Gizmo::Mode mode);
    /// Makes this the Move tool, for an editor whose things have handles of their own.
    void replaceMoveTool(std::unique_ptr<Tool> tool);
    /// Puts snapping and the ways to look in the bar and the View menu, after the editor's own actions.
    void addViewControls(Shading shading, const QList<QAction*>& moreToggles);
    void followSelection();
    void showRefusal(const QString& why);

    Shading shading() const { return m_shading; }
    bool showsNormals() const;
    /// Gives the frame its grid, its shadows and the selection's drop line, and its instances the chosen shading.
    void applyShading(Frame& frame) const;

signals:
    void viewSettingsChanged();

private:
    void useTool(size_t index);
    QList<QAction*> shadingActions(Shading standard);
    QList<QAction*> cameraActions();

    Selectable& m_selectable;
    ViewportPair* m_views;
    Viewport* m_viewport;
    std::vector<std::unique_ptr<Tool>> m_tools;
    std::vector<std::pair<QAction*, QWidget*>> m_toolOptions;
    QActionGroup* m_toolGroup;
    QList<QAction*> m_needSelection;
    Shading m_shading = Shading::Game;
    SnapControls* m_snap = nullptr;
    QAction* m_shadows = nullptr;
    QAction* m_grid = nullptr;
    QAction* m_backs = nullptr;
    QAction* m_normals = nullptr;
};

} // namespace triptych::bowling
