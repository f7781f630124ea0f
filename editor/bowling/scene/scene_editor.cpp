#include "editor/bowling/scene/scene_editor.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/level_files.h"
#include "core/bowling/view/guides.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/playtest/scene_set.h"
#include "editor/bowling/playtest/scene_trial.h"
#include "editor/bowling/scene/outliner.h"
#include "editor/bowling/scene/pin_tool.h"
#include "editor/bowling/scene/scene_actions.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/new_files.h"

#include <QDockWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolBar>

namespace triptych::bowling {

SceneEditor::SceneEditor(SceneDocument& document, Host& host)
    : ViewportEditor(document, host, document), m_document(document), m_outliner(new Outliner(document)),
      m_trial(new SceneTrial(*this)) {
    auto pins = std::make_unique<PinTool>(document, [this](Qt::KeyboardModifiers keys) { return snapStep(keys); });
    QWidget* rackOptions = pins->makeOptions();
    addTool({"scene.pins", tr("Add &Pins"), "rack", Qt::Key_P,
             tr("Click a surface to put a pin, or a rack of them, on it.")},
            std::move(pins), rackOptions);
    const SceneInspector::Actions actions = addEditActions();
    addViewControls(Shading::Game, sceneViewActions());
    addPanels(actions);

    document.onChange(Change::Shown, this, &SceneEditor::followScene);
    document.onChange(Change::Path, this, [this] {
        // The stage still has the meshes of the old folder. The question waits until the save is done.
        QMetaObject::invokeMethod(
            this, [this, old = m_document.loaded()] { offerToBringMeshes(this, old, m_document); },
            Qt::QueuedConnection);
    });
    connect(&document, &SceneDocument::refused, this, &SceneEditor::showRefusal);
    document.onChange(Change::Text, this, &SceneEditor::publishFindings);
    document.onChange(Change::Selection, this, [this] {
        followSelection();
        if (!m_followingSource && !m_document.selectedItems().empty())
            showInSource(m_document.file().spanOfItem(m_document.selectedItems().back()));
    });
    connect(&viewport(), &Viewport::steered, this, [this] {
        m_cameraBefore.reset();
        m_throughCamera->setChecked(false);
    });
    connect(&m_trial->play(), &MatchPane::playModeChanged, &document, &SceneDocument::loadMeshesWhileHidden);
    playInOrder(*this, [this] { return scenesListedWith(m_document.path(), m_document.files()); });
    followScene();
}

SceneInspector::Actions SceneEditor::addEditActions() {
    QAction* duplicate = selectionAction(
        {"scene.duplicate", tr("D&uplicate"), "copy", Qt::CTRL | Qt::Key_D,
         tr("Add pins like the selected bodies, beside them.")},
        [this] { m_document.addPins(tr("Duplicate"), duplicates(m_document.scene(), m_document.selectedItems())); });
    QAction* remove = selectionAction(
        {"scene.delete", tr("&Delete"), "delete", QKeySequence::Delete, tr("Delete the selected pins.")},
        [this] { m_document.removeSelectedPins(tr("Delete")); });
    const QList<QAction*> editing{
        selectionAction({"scene.cut", tr("Cu&t"), "cut", QKeySequence::Cut},
                        [this] {
                            copyPins(m_document);
                            m_document.removeSelectedPins(tr("Cut"));
                        }),
        selectionAction({"scene.copy", tr("&Copy"), {}, QKeySequence::Copy}, [this] { copyPins(m_document); }),
        makeAction(&viewport(), {"scene.paste", tr("&Paste"), "paste", QKeySequence::Paste},
                   [this] { pastePins(m_document, host()); }),
        duplicate,
        remove,
        makeAction(&viewport(), {"scene.selectAll", tr("Select &All Pins"), {}, QKeySequence::SelectAll},
                   [this] { m_document.selectItems(indexRange(1, m_document.scene().pinCount())); })};
    addToMenu(Shared::Edit, editing);
    m_outliner->addActions(editing);
    m_outliner->setContextMenuPolicy(Qt::ActionsContextMenu);

    const SceneInspector::Actions actions{
        makeAction(this,
                   {"scene.makeCollision",
                    tr("Make from the &World Mesh"),
                    "collision",
                    {},
                    tr("Give the scene a collision mesh with the faces of its world mesh.")},
                   [this] { makeCollisionMesh(m_document, host()); }),
        selectionAction({"scene.scaledCopy",
                         tr("Use a &Scaled Copy of the Mesh"),
                         "scale",
                         {},
                         tr("Write a copy of the mesh at the size of the sphere, and use that.")},
                        [this] { useScaledMeshes(m_document, host()); }),
        selectionAction({"scene.drop", tr("&Drop to the Surface"), "drop", Qt::Key_End,
                         tr("Lay the selected bodies on the collision mesh.")},
                        [this] {
                            if (const MeshPtr ground = m_document.loaded().ground())
                                m_document.change(tr("Drop"), [&](Scene& scene) {
                                    scene = dropped(scene, m_document.selectedItems(), *ground);
                                });
                        })};
    QAction* cameraHere =
        makeAction(this,
                   {"scene.cameraHere",
                    tr("Put the Game's &Camera Here"),
                    "camera",
                    {},
                    tr("Move it to where you look from now.")},
                   [this] {
                       const Vec3 eye = viewport().camera().eye();
                       m_document.change(tr("Move the Camera"), [&](Scene& scene) {
                           scene.camera = {snapped(eye.x, 0.01), snapped(eye.y, 0.01), snapped(eye.z, 0.01)};
                       });
                   });
    actions.makeCollision->setIconText(plainName(*actions.makeCollision));
    actions.makeCollision->setText(tr("Make the Collision Mesh from the &World Mesh"));
    menu({"scene", tr("&Scene")})
        ->addActions({actions.drop, actions.scaledCopy, cameraHere, actions.makeCollision, makeSeparator(this),
                      makeAction(this,
                                 {"scene.addToLevelSet",
                                  tr("Add to the &Level Set"),
                                  "level-set",
                                  {},
                                  tr("Put this scene on its folder's list, so that the game plays it.")},
                                 [this] {
                                     if (host().ensureHasFolder(m_document))
                                         addToLevelSet(host(), m_document.path());
                                 })});
    toolBar()->addActions({makeSeparator(this), actions.drop, duplicate, remove});
    return actions;
}

QList<QAction*> SceneEditor::sceneViewActions() {
    m_collision = viewToggle({"scene.showCollision",
                              tr("Show the &Collision Mesh"),
                              "collision",
                              {},
                              tr("Draw its edges over the world mesh.")},
                             false);
    m_spheres = viewToggle({"scene.showSpheres",
                            tr("Show Collision Spheres"),
                            "ball",
                            {},
                            tr("Draw the sphere that each body collides as.")},
                           true);
    m_lowerBound = viewToggle({"scene.showLowerBound",
                               tr("Show the Lower Bound"),
                               "bound",
                               {},
                               tr("Draw the height below which a body is off the field.")},
                              true);
    m_throughCamera =
        makeToggle(&viewport(), {"scene.throughCamera", tr("Look Through the Game's Camera"), "camera", Qt::Key_0},
                   false, [this](bool on) {
                       if (on) {
                           m_cameraBefore = viewport().camera();
                           lookThroughCamera();
                       } else if (m_cameraBefore) {
                           viewport().setCamera(*m_cameraBefore);
                       }
                   });
    return QList{m_collision, m_spheres, m_lowerBound} << m_trial->viewActions() << m_throughCamera;
}

void SceneEditor::addPanels(const SceneInspector::Actions& actions) {
    m_outlinerDock = addPanel("outliner", tr("Outliner"), m_outliner, Qt::LeftDockWidgetArea);
    m_inspectorDock = addPanel("inspector", tr("Inspector"), scrolling(new SceneInspector(m_document, host(), actions)),
                               Qt::RightDockWidgetArea);
    tabifyDockWidget(m_inspectorDock, m_trial->play().physicsDock());
    m_inspectorDock->raise();

    m_document.setConstants(m_trial->play().constants());
    connect(m_outliner, &Outliner::itemDoubleClicked, this, [this] { frameSelection(); });
    connect(m_trial, &SceneTrial::constantsChanged, this,
            [this] { m_document.setConstants(m_trial->play().constants()); });
    connect(m_trial, &SceneTrial::findingsChanged, this, &SceneEditor::publishFindings);
}

void SceneEditor::arrangePanels() {
    resizeDocks({m_outlinerDock, m_trial->play().dock()}, {120, std::max(330, width() / 4)}, Qt::Horizontal);
    resizeDocks({m_trial->play().dock(), m_inspectorDock}, {height() / 2, height() / 2}, Qt::Vertical);
    resizeDocks({m_trial->throwsDock()}, {std::max(160, height() / 4)}, Qt::Vertical);
    resizeDocks({problemsDock(), m_trial->throwsDock()}, {width() * 3 / 10, width() * 7 / 20}, Qt::Horizontal);
}

void SceneEditor::followScene() {
    const LoadedScene& loaded = m_document.loaded();
    if (m_document.hasMeshes()) {
        m_trial->setScene(loaded, m_document.path());
        if (!std::exchange(m_framed, true))
            viewport().frameAtFirst();
    }
    if (m_throughCamera->isChecked() && loaded.scene == m_document.scene())
        lookThroughCamera();
    viewport().redraw();
}

void SceneEditor::lookThroughCamera() {
    viewport().setCamera(Camera::lookingAt(m_document.scene().ball().location, m_document.scene().camera));
}

void SceneEditor::publishFindings() {
    m_document.setFindings(this, checkFindings(m_document.file(), m_trial->findings()));
    viewport().redraw();
}

Box SceneEditor::bounds() const {
    Box box = m_document.loaded().bounds();
    box.add(m_document.scene().camera);
    return box;
}

std::vector<Vec3> SceneEditor::outline() const {
    std::vector<Vec3> points = outlineOf(m_document.loaded());
    points.push_back(m_document.scene().camera);
    return points;
}

void SceneEditor::drawBodies(Frame& frame) const {
    const Scene& scene = m_document.loaded().scene;
    const Indices& selected = m_document.selectedItems();
    for (int item = kBall; item <= scene.pinCount(); ++item) {
        if (std::ranges::binary_search(selected, item))
            drawCollisionSphere(frame.view, scene.bodies[item], kSelectionColour, 2, frame.onTop);
        else if (m_spheres->isChecked())
            drawCollisionSphere(frame.view, scene.bodies[item], {90, 230, 255, 200}, 1, frame.guides);
    }
    const bool cameraSelected = std::ranges::binary_search(selected, kCamera);
    if (!m_throughCamera->isChecked())
        drawGameCamera(frame.view, scene, cameraSelected ? kSelectionColour : contrastingColour(scene.background, 220),
                       frame.guides);
}

void SceneEditor::compose(Frame& frame) const {
    const LoadedScene& loaded = m_document.loaded();
    frame.background = loaded.scene.background;
    if (!m_framed)
        return;
    frame.instances = instancesOf(loaded);
    applyShading(frame);
    if (m_collision->isChecked() && loaded.collision())
        frame.instances.push_back(
            {.mesh = loaded.collision(), .shading = Shading::Wireframe, .wire = {30, 235, 130, 220}});
    if (showsNormals() && loaded.ground())
        drawNormals(*loaded.ground(), frame.guides);
    if (m_lowerBound->isChecked())
        drawLowerBound(loaded, frame.guides);
    m_trial->draw(frame);
    drawBodies(frame);
}

std::vector<Destination> SceneEditor::destinations() {
    std::vector<Destination> all;
    for (int item = kCamera; item <= m_document.scene().pinCount(); ++item) {
        if (m_document.scene().has(item))
            all.push_back({nameOfItem(item), tr("In this scene"), {}, {}, [this, item] {
                               m_document.selectItems({item});
                               frameSelection();
                           }});
    }
    return all;
}

void SceneEditor::reveal(const Problem& problem) {
    const bool ofItem = m_document.scene().has(problem.place.item);
    m_document.selectItems(ofItem ? Indices{problem.place.item} : Indices());
    const std::optional<QPointF> seen =
        ofItem ? viewport().view().project(m_document.scene().locationOf(problem.place.item)) : QPointF(1, 1);
    if (!seen || !QRectF(viewport().rect()).contains(*seen))
        frameSelection();
}

void SceneEditor::followSource(qsizetype offset) {
    const QScopedValueRollback following(m_followingSource, true);
    const std::optional<int> item = m_document.file().itemAt(offset);
    m_document.selectItems(item ? Indices{*item} : Indices());
}

} // namespace triptych::bowling
