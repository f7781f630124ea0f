#include "editor/bowling/mesh/mesh_editor.h"

#include "core/bowling/view/guides.h"
#include "editor/bowling/mesh/mesh_actions.h"
#include "editor/bowling/mesh/mesh_inspector.h"
#include "editor/bowling/mesh/nearness_actions.h"
#include "editor/bowling/mesh/paint_tool.h"
#include "editor/bowling/mesh/scene_chooser.h"
#include "editor/bowling/mesh/scene_context.h"
#include "editor/bowling/mesh/shape_tool.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/new_files.h"
#include "editor/bowling/viewport/shared_meshes.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QDockWidget>
#include <QFormLayout>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolBar>

namespace triptych::bowling {
namespace {

/// With more faces than this, edges would be all that is seen, and would double the time of a frame.
constexpr int kMostFacesWithEdges = 50'000;

} // namespace

MeshEditor::MeshEditor(MeshDocument& document, Host& host)
    : ViewportEditor(document, host, document), m_document(document), m_colour(new ColourButton),
      m_inspector(new MeshInspector(document)), m_context(new SceneContext(document, this)) {
    m_colour->showColour({230, 126, 64});
    describe(m_colour, "mesh.colour", tr("Colour"), tr("The colour to paint with, to fill with, and of new shapes."));
    auto shapes =
        std::make_unique<ShapeTool>(document, *m_colour, [this](Qt::KeyboardModifiers keys) { return snapStep(keys); });
    QWidget* shapePanel = shapes->makePanel([this] { useMoveTool(); });
    QAction* shapeTool = addTool({"mesh.shape", tr("&Add a Shape"), "shape", Qt::Key_N,
                                  tr("Add a lane, ramp, box, bowl, sphere or cylinder by its measures.")},
                                 std::move(shapes));
    auto paint = std::make_unique<PaintTool>(document, *m_colour);
    QWidget* brushOptions = paint->makeOptions();
    addTool({"mesh.paint", tr("&Paint"), "brush", Qt::Key_B, tr("Paint vertex colours with a brush.")},
            std::move(paint), brushOptions);
    toolBar()->addWidget(m_colour);

    new MeshActions(*this, document, *m_colour, m_inspector->form());
    new NearnessActions(*this, document, m_inspector->form());
    m_edges = viewToggle({"mesh.showEdges",
                          tr("Show &Edges"),
                          "mesh",
                          {},
                          tr("Draw the faces' edges over the shaded look, up to 50,000 faces.")},
                         true);
    addViewControls(Shading::Shaded, {m_edges});
    addPanels(shapePanel, shapeTool);

    document.onChange(Change::Shown, this, &MeshEditor::followMesh);
    connect(&document, &MeshDocument::refused, this, &MeshEditor::showRefusal);
    connect(m_context, &SceneContext::changed, this, &MeshEditor::followMesh);
    connect(this, &ViewportEditor::viewSettingsChanged, this, &MeshEditor::forgetMarks);
    document.onChange(Change::Selection, this, [this] {
        forgetMarks();
        followSelection();
        if (const MeshSelection& selection = m_document.selection(); !m_followingSource && !selection.isEmpty())
            showInSource(m_document.mesh()->spanOf(selection.items.front() /
                                                   (selection.kind == MeshSelection::Kind::Faces ? 1 : 3)));
    });
    viewport().frameAtFirst();
    followMesh();
}

void MeshEditor::addPanels(QWidget* shapePanel, QAction* shapeTool) {
    m_updateCollision =
        makeAction(this,
                   {"mesh.updateCollision",
                    tr("Update the Scene's &Collision Mesh"),
                    "collision",
                    {},
                    tr("The scene plays on another mesh. Give that one the faces of this.")},
                   [this] {
                       if (const std::optional<LoadedScene> loaded = m_context->loaded())
                           replaceCollisionMesh(host(), loaded->meshes.value(loaded->scene.collisionMesh).path,
                                                *m_document.mesh());
                   });
    QAction* newScene = makeAction(this,
                                   {"mesh.newScene",
                                    tr("New Scene on This &Mesh"),
                                    "scene",
                                    {},
                                    tr("Write a scene beside the mesh, with a ball and pins on it, and open it.")},
                                   [this] { startSceneOn(host(), m_document, *MeshPtr(m_document.mesh())); });
    menu({"mesh", tr("&Mesh")})->addActions({makeSeparator(this), newScene, m_updateCollision});
    QToolButton* update = makeButton(m_updateCollision);
    m_newScene = makeButton(newScene);
    addField(m_inspector->form(), new SceneChooser(*m_context), "mesh.scene", tr("Scene"),
             tr("A scene that uses this mesh. Its bodies stay in view, and the play-test plays it."));
    m_inspector->form()->addRow(m_newScene);
    m_inspector->form()->addRow(update);
    connect(m_updateCollision, &QAction::changed, update,
            [this, update] { update->setVisible(m_updateCollision->isEnabled()); });

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->addWidget(m_inspector);
    column->addWidget(shapePanel);
    column->addStretch();
    shapePanel->hide();
    m_play = new MatchPane(*this);
    m_inspectorDock = addPanel("inspector", tr("Inspector"), scrolling(panel), Qt::RightDockWidgetArea);
    tabifyDockWidget(m_inspectorDock, m_play->physicsDock());
    m_inspectorDock->raise();
    connect(m_play, &MatchPane::trailChanged, &viewport(), &Viewport::redraw);
    connect(shapeTool, &QAction::toggled, this, [this, shapePanel](bool on) {
        m_inspector->setVisible(!on);
        shapePanel->setVisible(on);
        m_inspectorDock->show();
        m_inspectorDock->raise();
    });
}

void MeshEditor::arrangePanels() {
    ViewportEditor::arrangePanels();
    resizeDocks({m_play->dock()}, {std::max(330, width() / 4)}, Qt::Horizontal);
    resizeDocks({m_play->dock(), m_inspectorDock}, {height() * 2 / 5, height() * 3 / 5}, Qt::Vertical);
}

void MeshEditor::showEvent(QShowEvent* event) {
    ViewportEditor::showEvent(event);
    m_context->search();
}

void MeshEditor::forgetMarks() {
    m_marks.reset();
    m_document.setPickedSides(shading() == Shading::Game ? Sides::Front : Sides::Both);
}

void MeshEditor::followMesh() {
    const std::optional<LoadedScene> loaded = m_context->loaded();
    if (loaded)
        m_play->setScene(*loaded, m_context->scenePath());
    else
        m_play->setAbsent(tr("To play on this mesh, choose Mesh > New Scene on This Mesh."));
    m_newScene->setVisible(!loaded);
    m_updateCollision->setEnabled(m_context->role() == SceneContext::Role::World && loaded->collision() &&
                                  loaded->collision() != loaded->world());
    forgetMarks();
    viewport().redraw();
}

void MeshEditor::compose(Frame& frame) const {
    const MeshPtr& mesh = m_document.shown();
    const SceneContext::Role role = m_context->role();
    const std::optional<LoadedScene> loaded = m_context->loaded();
    frame.background = currentTheme() == Theme::Dark ? Vec3(0.13, 0.14, 0.16) : Vec3(0.3, 0.32, 0.36);
    if (loaded && shading() == Shading::Game)
        frame.background = loaded->scene.background;
    frame.instances = {{mesh}};
    applyShading(frame);
    if (m_edges->isChecked() && shading() == Shading::Shaded && mesh->faceCount() <= kMostFacesWithEdges)
        frame.instances.push_back({.mesh = mesh, .shading = Shading::Wireframe, .wire = {0, 0, 0, 60}});
    if (role == SceneContext::Role::World || role == SceneContext::Role::Collision) {
        const std::vector<MeshInstance> others = instancesOf(*loaded);
        frame.instances.insert(frame.instances.end(), others.end() - std::ssize(loaded->scene.bodies), others.end());
        drawTrail(m_play->trail(), Rgba(255), frame.guides);
    } else if (role == SceneContext::Role::Body) {
        const auto user = std::ranges::find_if(loaded->scene.bodies,
                                               [&](const Body& body) { return loaded->mesh(body.mesh) == mesh; });
        drawCollisionSphere(frame.view, {.radius = user->radius}, {90, 230, 255, 255}, 1.5F, frame.guides);
    }
    if (!m_marks) {
        Overlay marks;
        drawSelection(*mesh, m_document.selection(), marks);
        if (m_document.following().softRadius > 0)
            drawSoftSelection(*mesh, m_document.selectionMove(), marks);
        if (showsNormals())
            drawNormals(*mesh, marks);
        m_marks = std::make_shared<Overlay>(std::move(marks));
    }
    frame.marks = m_marks;
}

void MeshEditor::reveal(const Problem& problem) {
    if (problem.place.item < 0 || problem.place.item >= m_document.mesh()->faceCount())
        return;
    m_document.selectFaces({problem.place.item});
    frameSelection();
}

void MeshEditor::followSource(qsizetype offset) {
    const QScopedValueRollback following(m_followingSource, true);
    const std::optional<int> face = m_document.mesh()->faceAt(offset);
    m_document.selectFaces(face ? Indices{*face} : Indices());
}

} // namespace triptych::bowling
