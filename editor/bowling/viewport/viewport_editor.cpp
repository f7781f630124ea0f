#include "editor/bowling/viewport/viewport_editor.h"

#include "core/bowling/view/guides.h"
#include "core/bowling/view/measures.h"
#include "editor/bowling/viewport/camera_memory.h"
#include "editor/bowling/viewport/snap_controls.h"
#include "editor/bowling/viewport/viewport_pair.h"
#include "editor/shell/look/dialogs.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace triptych::bowling {

Syntax bowlingSyntax() {
    return {
        {QRegularExpression(R"([-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)"), Tone::Number},
        {QRegularExpression(
             R"(\b(bgcolor|txtcolor|lowerBound|worldMesh|collisionMesh|cameraLocation|numPins|location|radius|mass|mesh|numscenes|scene|numfaces|NORM|COLOR|COORD)\b)"),
         Tone::Keyword},
        {QRegularExpression(R"(\S+\.(trx|scene)\b)", QRegularExpression::CaseInsensitiveOption), Tone::Name}};
}

ViewportEditor::ViewportEditor(Document& document, Host& host, Selectable& selectable, Syntax syntax)
    : Editor(document, host, std::move(syntax)), m_selectable(selectable), m_views(new ViewportPair(*this)),
      m_viewport(&m_views->first()), m_toolGroup(new QActionGroup(this)) {
    setCentralWidget(m_views);
    m_views->restoreCameras(rememberedCameras(host.preferences(), document.path()));
    connect(&document, &Document::aboutToChange, m_views, &ViewportPair::cancelDrag);
    connect(m_viewport, &Viewport::readoutChanged, this, &Editor::setReadout);
    connect(this, &ViewportEditor::viewSettingsChanged, m_viewport, &Viewport::redraw);
    connect(m_viewport, &Viewport::escaped, this, [this] {
        if (m_toolGroup->actions().indexOf(m_toolGroup->checkedAction()) > static_cast<int>(Gizmo::Mode::Scale))
            useMoveTool();
        else
            m_selectable.selectItems({});
    });

    addTool({"bowling.move", tr("&Move"), "move", Qt::Key_G, tr("Select, and drag the arrows.")},
            selectTool(Gizmo::Mode::Move));
    addTool({"bowling.turn", tr("&Turn"), "turn-right", Qt::Key_R, tr("Select, and drag the rings.")},
            selectTool(Gizmo::Mode::Turn));
    addTool({"bowling.scale", tr("&Scale"), "scale", Qt::Key_S, tr("Select, and drag the handles to resize.")},
            selectTool(Gizmo::Mode::Scale));
    useMoveTool();
}

ViewportEditor::~ViewportEditor() {
    // It outlives the tools, as a child widget does.
    m_views->setTool(nullptr);
}

QAction* ViewportEditor::addTool(const ActionSpec& spec, std::unique_ptr<Tool> tool, QWidget* options) {
    QAction* action = makeToggle(m_viewport, spec, false, [this, index = m_tools.size()](bool on) {
        if (on)
            useTool(index);
    });
    m_tools.push_back(std::move(tool));
    m_toolGroup->addAction(action);
    toolBar()->addAction(action);
    menu({"tools", tr("&Tools")})->addAction(action);
    if (options)
        m_toolOptions.emplace_back(action, options);
    return action;
}

void ViewportEditor::useTool(size_t index) {
    m_views->setTool(m_tools[index].get());
    setHint(m_tools[index]->hint());
}

std::unique_ptr<SelectTool> ViewportEditor::selectTool(Gizmo::Mode mode) {
    return std::make_unique<SelectTool>(m_selectable, mode,
                                        [this](Qt::KeyboardModifiers keys) { return snapping(keys); });
}

void ViewportEditor::replaceMoveTool(std::unique_ptr<Tool> tool) {
    m_views->setTool(nullptr);
    m_tools.front() = std::move(tool);
    useTool(m_toolGroup->actions().indexOf(m_toolGroup->checkedAction()));
}

void ViewportEditor::useMoveTool() {
    m_toolGroup->actions().front()->setChecked(true);
}

QString ViewportEditor::settingKey(const QString& id) const {
    return "bowling-view/" + document().format().id + '/' + id;
}

QAction* ViewportEditor::viewToggle(const ActionSpec& spec, bool standard) {
    const QString key = settingKey(spec.id);
    return makeToggle(m_viewport, spec, host().preferences().value(key, standard).toBool(), [this, key](bool on) {
        host().preferences().setValue(key, on);
        emit viewSettingsChanged();
    });
}

QAction* ViewportEditor::selectionAction(const ActionSpec& spec, std::function<void()> run) {
    QAction* action = makeAction(m_viewport, spec, std::move(run));
    action->setEnabled(false);
    m_needSelection << action;
    return action;
}

void ViewportEditor::followSelection() {
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(!m_selectable.selectedItems().empty());
    m_viewport->redraw();
}

void ViewportEditor::showRefusal(const QString& why) {
    showError(this, why);
}

void ViewportEditor::frameSelection() {
    const Box box = m_selectable.selectionBounds();
    const double margin = std::max(glm::length(box.size()) / 4, glm::length(bounds().size()) / 30);
    m_views->framePoints(box.isEmpty() ? outline() : Box{box.low - margin, box.high + margin}.corners());
    emit m_viewport->steered();
}

std::optional<Vec3> ViewportEditor::pointOfInterest() const {
    const Box box = m_selectable.selectionBounds();
    return box.isEmpty() ? std::nullopt : std::optional(box.centre());
}

void ViewportEditor::hideEvent(QHideEvent* event) {
    rememberCameras(host().preferences(), document().path(), saveView());
    Editor::hideEvent(event);
}

QVariantMap ViewportEditor::saveView() const {
    return m_views->savedCameras();
}

void ViewportEditor::restoreView(const QVariantMap& view) {
    m_views->restoreCameras(view);
}

double ViewportEditor::snapStep(Qt::KeyboardModifiers keys) const {
    return m_snap->snapping(keys).step;
}

Snapping ViewportEditor::snapping(Qt::KeyboardModifiers keys) const {
    Snapping chosen = m_snap->snapping(keys);
    chosen.mesh = surface();
    return chosen;
}

QList<QAction*> ViewportEditor::shadingActions(Shading standard) {
    const std::array<ActionSpec, 3> specs{
        {{"bowling.lookGame",
          tr("The Game's Look"),
          "look-game",
          {},
          tr("The file's colours, on the front of each face alone.")},
         {"bowling.lookShaded",
          tr("Shaded"),
          "look-shaded",
          {},
          tr("Both sides of each face, lit so that shape shows.")},
         {"bowling.lookWire", tr("Wireframe"), "look-wire", {}, tr("The edges alone.")}}};
    m_shading = standard;
    auto* group = new QActionGroup(this);
    for (const Shading choice : {Shading::Game, Shading::Shaded, Shading::Wireframe}) {
        group->addAction(
            makeToggle(m_viewport, specs[static_cast<size_t>(choice)], choice == standard, [this, choice](bool on) {
                m_shading = on ? choice : m_shading;
                emit viewSettingsChanged();
            }));
    }
    return group->actions();
}

QList<QAction*> ViewportEditor::cameraActions() {
    const auto steering = [this](const ActionSpec& spec, const std::function<void(Camera&)>& change) {
        return makeAction(m_viewport, spec, [this, change] {
            Camera camera = m_viewport->camera();
            change(camera);
            m_viewport->setCamera(camera);
            emit m_viewport->steered();
        });
    };
    QAction* in = makeAction(m_viewport, {"bowling.zoomIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn},
                             [this] { m_viewport->input().zoom(2); });
    in->setShortcuts({in->shortcut(), Qt::CTRL | Qt::Key_Equal});
    return {makeAction(m_viewport,
                       {"bowling.frame", tr("&Frame the Selection"), "fit", Qt::Key_F,
                        tr("With nothing selected, show everything.")},
                       [this] { frameSelection(); }),
            steering({"bowling.frameAll", tr("Frame &All"), {}, Qt::CTRL | Qt::Key_0},
                     [this](Camera& camera) {
                         m_views->framePoints(outline());
                         camera = m_viewport->camera();
                     }),
            in,
            makeAction(m_viewport, {"bowling.zoomOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut},
                       [this] { m_viewport->input().zoom(-2); }),
            steering({"bowling.front", tr("From the Front"), {}, Qt::Key_1},
                     [](Camera& camera) { camera.lookFrom(Camera::Side::Front); }),
            steering({"bowling.side", tr("From the Side"), {}, Qt::Key_3},
                     [](Camera& camera) { camera.lookFrom(Camera::Side::Right); }),
            steering({"bowling.top", tr("From the Top"), {}, Qt::Key_7},
                     [](Camera& camera) { camera.lookFrom(Camera::Side::Top); }),
            steering({"bowling.perspective", tr("In Perspective"), {}, Qt::Key_5},
                     [](Camera& camera) { camera = {.target = camera.target, .distance = camera.distance}; })};
}

void ViewportEditor::addViewControls(Shading shading, const QList<QAction*>& moreToggles) {
    m_snap = new SnapControls(*this);
    addToMenu(Shared::Edit,
              {selectionAction({"bowling.selectNone", tr("Select &None"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                               [this] { m_selectable.selectItems({}); })});
    m_shadows = viewToggle(
        {"bowling.shadows", tr("Shadows and Drop Lines"), "shadow", {}, tr("Show what each thing is straight above.")},
        true);
    QAction* top = viewToggle({"bowling.topBeside", tr("Top View Beside"), "top-view", Qt::Key_8,
                               tr("Show a second view, from the top. The tools work in both.")},
                              false);
    connect(top, &QAction::toggled, m_views, &ViewportPair::showTop);
    m_views->showTop(top->isChecked());
    m_grid = viewToggle({"bowling.grid", tr("&Grid"), "grid"}, true);
    m_backs = viewToggle(
        {"bowling.backs", tr("Tint &Back Faces"), "backs", {}, tr("Stripe the sides that the game does not draw.")},
        shading != Shading::Game);
    m_normals = viewToggle({"bowling.normals",
                            tr("Show Normals"),
                            "normals",
                            {},
                            tr("Draw each face's NORM, which the game collides by.")},
                           false);
    const QList<QAction*> cameras = cameraActions();
    QList<QAction*> shown{makeSeparator(this)};
    shown << shadingActions(shading) << makeSeparator(this) << top << m_grid << m_shadows << moreToggles;
    addToMenu(Shared::View, cameras + shown + QList{m_backs, m_normals, makeSeparator(this)});
    toolBar()->addActions(shown << makeSeparator(this) << cameras.front());
    for (const auto& [tool, options] : m_toolOptions) {
        QAction* holder = toolBar()->addWidget(options);
        holder->setVisible(false);
        connect(tool, &QAction::toggled, holder, &QAction::setVisible);
    }
}

bool ViewportEditor::showsNormals() const {
    return m_normals->isChecked();
}

void ViewportEditor::applyShading(Frame& frame) const {
    if (m_grid->isChecked())
        drawGrid(frame.view, frame.background, frame.backdrop);
    frame.shadows = m_shadows->isChecked();
    frame.shadowsOnGrid = m_grid->isChecked() && frame.view.camera().perspective;
    if (const Box box = m_selectable.selectionBounds(); frame.shadows && !box.isEmpty())
        drawDropLine(frame.view, {box.centre().x, box.centre().y, box.low.z}, surface().get(), frame.guides);
    for (MeshInstance& instance : frame.instances) {
        instance.shading = m_shading;
        instance.tintBacks = m_backs->isChecked();
    }
}

} // namespace triptych::bowling
