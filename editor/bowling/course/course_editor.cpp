#include "editor/bowling/course/course_editor.h"

#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/course/edits/course_view.h"
#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/level_set/level_files.h"
#include "core/bowling/view/guides.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "editor/bowling/course/course_actions.h"
#include "editor/bowling/course/course_files.h"
#include "editor/bowling/course/panels/course_inspector.h"
#include "editor/bowling/course/panels/course_outline.h"
#include "editor/bowling/course/panels/parts_panel.h"
#include "editor/bowling/course/tools/brush_tool.h"
#include "editor/bowling/course/tools/path_tool.h"
#include "editor/bowling/course/tools/place_tool.h"
#include "editor/bowling/playtest/match_pane.h"
#include "editor/bowling/playtest/scene_set.h"
#include "editor/bowling/playtest/scene_trial.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/new_files.h"

#include <QDockWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolBar>

namespace triptych::bowling {
namespace {

/// An empty course shows this much ground, which is about as far as a throw carries.
constexpr Box kRoomToDraw{{-30, -40, 0}, {30, 40, 0}};
/// Through this camera, up the screen is the way of a throw, and a bend that looks gentle is gentle.
constexpr Camera kDrawingCamera{.heading = 0, .pitch = -60, .distance = 85};

Syntax courseSyntax() {
    return {{QRegularExpression(R"(-?\b\d+\.?\d*([eE][-+]?\d+)?|\btrue\b|\bfalse\b)"), Tone::Number},
            {QRegularExpression(R"("([^"\\]|\\.)*+")"), Tone::Name},
            {QRegularExpression(R"("\w+"(?=\s*:))"), Tone::Keyword}};
}

} // namespace

CourseEditor::CourseEditor(CourseDocument& document, Host& host)
    : ViewportEditor(document, host, document, courseSyntax()), m_document(document),
      m_outline(new CourseOutline(document)), m_trial(new SceneTrial(*this)), m_folderOfNames(document.folder()) {
    const QList<QAction*> partTools = addPartTools();
    addEditActions();
    addCourseMenu();
    m_collision = viewToggle({"scene.showCollision",
                              tr("Show the &Collision Mesh"),
                              "collision",
                              {},
                              tr("Draw its edges over the world mesh.")},
                             false);
    m_lowerBound = viewToggle({"scene.showLowerBound",
                               tr("Show the Lower Bound"),
                               "bound",
                               {},
                               tr("Draw the height below which a body is off the field.")},
                              false);
    addViewControls(Shading::Game, QList{m_collision, m_lowerBound} + m_trial->viewActions());
    addPanels(partTools);

    document.setConstants(m_trial->play().constants());
    connect(m_trial, &SceneTrial::constantsChanged, this,
            [this] { m_document.setConstants(m_trial->play().constants()); });
    connect(m_trial, &SceneTrial::findingsChanged, this, &CourseEditor::publishFindings);
    connect(&document, &CourseDocument::refused, this, &CourseEditor::showRefusal);
    document.onChange(Change::Shown | Change::Path, this, &CourseEditor::followCourse);
    // A move in a project has mended the names already. After Save As, afterSave() runs before this does.
    document.onChange(Change::Path, this, [this] {
        QMetaObject::invokeMethod(this, [this] { m_folderOfNames = m_document.folder(); }, Qt::QueuedConnection);
    });
    document.onChange(Change::Text, this, &CourseEditor::publishFindings);
    document.onChange(Change::Selection, this, [this] {
        followSelection();
        if (const CourseSelection& selection = m_document.selection(); !m_followingSource && !selection.parts.empty())
            showInSource(m_document.file().spanOf(selection.parts.back(), selection.point));
    });
    if (document.course().parts.empty()) {
        viewport().setCamera(kDrawingCamera);
        partTools.front()->setChecked(true);
    }
    playInOrder(*this, [this] { return levelSet(); });
    followCourse();
}

QList<QAction*> CourseEditor::addPartTools() {
    const SnappingSource snaps = [this](Qt::KeyboardModifiers keys) { return snapping(keys); };
    const auto finished = [this] { useMoveTool(); };
    replaceMoveTool(std::make_unique<HandleTool>(m_document, selectTool(Gizmo::Mode::Move), snaps));

    QList<QAction*> tools;
    const auto add = [&](PartKind kind, const QKeySequence& keys, const QString& help) {
        const ActionSpec spec{"course." + wordOf(kind), nameOf(kind), iconOf(kind), keys, help};
        if (kind == PartKind::Track || kind == PartKind::Platform) {
            auto tool = std::make_unique<PathTool>(m_document, kind, snaps, finished);
            PathTool* const path = tool.get();
            tools << addTool(spec, std::move(tool));
            connect(tools.back(), &QAction::toggled, this, [path] { path->reset(); });
        } else {
            tools << addTool(spec, std::make_unique<PlaceTool>(m_document, kind, snaps, finished));
        }
    };
    add(PartKind::Track, Qt::Key_T, tr("Click points on the ground to draw a smooth lane."));
    add(PartKind::Platform, Qt::Key_O, tr("Click the corners of a level slab."));
    add(PartKind::Ramp, {}, tr("Add a ramp for the ball to jump from."));
    add(PartKind::Box, {}, tr("Add a block."));
    add(PartKind::Cylinder, {}, tr("Add a round post."));
    add(PartKind::Bowl, {}, tr("Add a bowl, which may have a hole."));
    add(PartKind::Ball, {}, tr("Click where the ball should start."));
    add(PartKind::Pin, {}, tr("Add a single pin."));
    add(PartKind::Rack, Qt::Key_P, tr("Add a triangle, a line or a circle of pins."));
    add(PartKind::Landscape, {}, tr("Lay ground under the course, to shape with the brush."));
    auto brush = std::make_unique<BrushTool>(m_document);
    QWidget* brushOptions = brush->makeOptions();
    tools << addTool(
        {"course.brush", tr("Brush"), "brush", Qt::Key_B, tr("Raise, lower, smooth or paint a landscape.")},
        std::move(brush), brushOptions);
    tools << makeAction(this,
                        {"course.model",
                         tr("Model…"),
                         iconOf(PartKind::Model),
                         {},
                         tr("Add a mesh, or a model from another program. It follows its file.")},
                        [this] { addModelPart(m_document, host()); });
    menu({"tools", tr("&Tools")})->addAction(tools.back());
    // They have their names beside them in the Parts panel, and the bar has no room for them.
    for (QAction* tool : std::as_const(tools))
        toolBar()->removeAction(tool);
    return tools;
}

void CourseEditor::addEditActions() {
    QAction* duplicate = selectionAction({"course.duplicate", tr("D&uplicate"), "copy", Qt::CTRL | Qt::Key_D},
                                         [this] { duplicateParts(m_document); });
    QAction* remove = selectionAction(
        {"course.delete", tr("&Delete"), "delete", QKeySequence::Delete, tr("Delete the selected point, or parts.")},
        [this] { deleteSelected(m_document, tr("Delete")); });
    const QList<QAction*> editing{
        selectionAction({"course.cut", tr("Cu&t"), "cut", QKeySequence::Cut},
                        [this] {
                            copyParts(m_document);
                            m_document.selectItems(m_document.selectedItems());
                            deleteSelected(m_document, tr("Cut"));
                        }),
        selectionAction({"course.copy", tr("&Copy"), {}, QKeySequence::Copy}, [this] { copyParts(m_document); }),
        makeAction(&viewport(), {"course.paste", tr("&Paste"), "paste", QKeySequence::Paste},
                   [this] { pasteParts(m_document, host()); }),
        duplicate,
        remove,
        makeAction(&viewport(), {"course.selectAll", tr("Select &All"), {}, QKeySequence::SelectAll},
                   [this] { m_document.selectItems(indexRange(0, m_document.course().partCount())); }),
        makeSeparator(this),
        selectionAction({"course.rename", tr("Rename"), "rename", Qt::Key_F2},
                        [this] {
                            bringUp(m_outline);
                            m_outline->renameSelected();
                        }),
        selectionAction({"course.group", tr("Group or Ungroup"), "group", Qt::CTRL | Qt::Key_G,
                         tr("A click in the view selects a whole group, and a double click one part of it.")},
                        [this] {
                            m_document.rearrange(tr("Group"), [](Course& course, const CourseSelection& selection) {
                                toggleGroup(course, selection.parts);
                            });
                        }),
        selectionAction({"course.hide", tr("Hide or Show"), "hidden", Qt::Key_H,
                         tr("A hidden part is left out of this view, and is still in the game.")},
                        [this] { toggleFlag(m_document, tr("Hide"), &Part::hidden); }),
        selectionAction({"course.lock", tr("Lock or Unlock"), "lock", Qt::Key_L,
                         tr("A locked part cannot be clicked, dragged or deleted.")},
                        [this] { toggleFlag(m_document, tr("Lock"), &Part::locked); })};
    addToMenu(Shared::Edit, editing);
    m_outline->addActions(editing);
    m_outline->setContextMenuPolicy(Qt::ActionsContextMenu);
    toolBar()->addActions({makeSeparator(this), duplicate, remove});
}

void CourseEditor::addCourseMenu() {
    const auto drop = [this] {
        m_document.changeSelected(tr("Drop"), [this](Part& part) {
            if (!part.hasPoints() && !part.stands && !part.locked)
                standOn(part, part.at, *surface());
        });
    };
    const auto putCamera = [this] {
        const Vec3 eye = glm::round(viewport().camera().eye() * 100.0) / 100.0;
        m_document.change(tr("Move the Camera"), [&](Course& course, CourseSelection&) { course.camera = eye; });
    };
    const auto addToList = [this] {
        const QString path = m_document.path();
        if ((path.isEmpty() ? host().ensureHasFolder(m_document) : host().saveTo(m_document, path)) && m_isBuilt)
            addToLevelSet(host(), scenePathOf(m_document.path()));
    };
    menu({"course", tr("&Course")})
        ->addActions({selectionAction({"scene.drop", tr("&Drop to the Surface"), "drop", Qt::Key_End,
                                       tr("Make the selected parts stand on what is under them.")},
                                      drop),
                      makeAction(this,
                                 {"scene.cameraHere",
                                  tr("Put the Game's &Camera Here"),
                                  "camera",
                                  {},
                                  tr("Move it to where you look from now.")},
                                 putCamera),
                      makeAction(this,
                                 {"scene.addToLevelSet",
                                  tr("Add to the &Level Set"),
                                  "level-set",
                                  {},
                                  tr("Put this scene on its folder's list, so that the game plays it.")},
                                 addToList)});
}

void CourseEditor::addPanels(const QList<QAction*>& partTools) {
    m_partsDock = addPanel("parts", tr("Parts"), partsPanel(partTools, m_outline), Qt::LeftDockWidgetArea);
    m_inspectorDock =
        addPanel("inspector", tr("Inspector"), scrolling(new CourseInspector(m_document)), Qt::RightDockWidgetArea);
    tabifyDockWidget(m_inspectorDock, m_trial->play().physicsDock());
    m_inspectorDock->raise();
    // A click on a tool's button leaves the keys with the view, where Esc ends the tool.
    for (QAction* tool : partTools)
        connect(tool, &QAction::triggered, &viewport(), qOverload<>(&QWidget::setFocus));
}

void CourseEditor::arrangePanels() {
    QDockWidget* play = m_trial->play().dock();
    resizeDocks({m_partsDock, play}, {190, std::max(320, width() / 4)}, Qt::Horizontal);
    resizeDocks({play, m_inspectorDock}, {height() * 2 / 5, height() * 3 / 5}, Qt::Vertical);
    resizeDocks({m_trial->throwsDock()}, {std::max(140, height() / 5)}, Qt::Vertical);
    resizeDocks({problemsDock(), m_trial->throwsDock()}, {width() * 3 / 10, width() * 7 / 20}, Qt::Horizontal);
}

void CourseEditor::afterSave() {
    m_isBuilt = false;
    const QString folder = m_document.folder();
    const QString before = std::exchange(m_folderOfNames, folder);
    const Course moved = movedToFolder(m_document.course(), before, folder, m_document.files());
    if (moved.parts == m_document.course().parts) {
        m_isBuilt = buildGameFiles(host(), m_document);
        return;
    }
    m_document.rearrange(Tr::tr("Mend References"), [&](Course& course, CourseSelection&) { course = moved; });
    // This save comes here again, and builds.
    host().saveTo(m_document, m_document.path());
}

QStringList CourseEditor::levelSet() const {
    if (m_document.path().isEmpty())
        return {};
    const QString scene = scenePathOf(m_document.path());
    QStringList paths = scenesListedWith(scene, m_document.files());
    // The course is played as it is now, and not as it was last built.
    for (QString& path : paths) {
        if (fileIdentity(path) == fileIdentity(scene))
            path = m_document.path();
    }
    return paths;
}

void CourseEditor::followCourse() {
    const CourseFile& file = m_document.file();
    viewport().setMessage(file.isReadable ? QString() : file.problems.front().message);
    if (m_document.hasModels()) {
        const LoadedScene& loaded = m_document.shown().loaded;
        const bool hasGround = loaded.collision()->faceCount() > 0;
        m_trial->setScene(hasGround ? loaded : LoadedScene(),
                          m_document.path().isEmpty() ? QString() : scenePathOf(m_document.path()));
        if (!hasGround)
            m_trial->play().setAbsent(tr("Draw a track, and play it here at once."));
        if (!std::exchange(m_framed, true))
            viewport().frameAtFirst();
    }
    viewport().redraw();
}

void CourseEditor::publishFindings() {
    m_document.setFindings(this, checkFindings(m_document.file(), m_document.built(), m_trial->findings()));
}

Box CourseEditor::bounds() const {
    const LoadedScene& loaded = m_document.shown().loaded;
    Box box = loaded.bounds();
    box.add(loaded.collision()->bounds());
    box.add(kRoomToDraw);
    return box;
}

std::vector<Vec3> CourseEditor::outline() const {
    const LoadedScene& loaded = m_document.shown().loaded;
    // Scenery may be far larger than what is played on.
    const Mesh& mesh = loaded.collision()->faceCount() > 0 ? *loaded.collision() : *loaded.world();
    return mesh.faceCount() == 0 ? kRoomToDraw.corners() : outlineOf(mesh);
}

void CourseEditor::compose(Frame& frame) const {
    const BuiltCourse& built = m_document.shown();
    frame.background = built.loaded.scene.background;
    PartInstances instances = instancesOfParts(built);
    frame.instances = std::move(instances.shown);
    applyShading(frame);
    if (m_collision->isChecked())
        instances.wired.mesh = built.loaded.collision();
    frame.instances.push_back(instances.wired);
    if (showsNormals())
        drawNormals(*built.loaded.collision(), frame.guides);
    if (m_lowerBound->isChecked())
        drawLowerBound(built.loaded, frame.guides);
    if (m_document.course().camera)
        drawGameCamera(frame.view, built.loaded.scene, contrastingColour(frame.background, 220), frame.guides);
    m_trial->draw(frame);
    for (const int part : m_document.selectedItems())
        drawSelected(built.parts[part], frame.view, frame.onTop);
    drawFlaws(built, frame.view, frame.onTop);
}

std::vector<Destination> CourseEditor::destinations() {
    std::vector<Destination> all;
    all.reserve(m_document.course().partCount());
    for (int index = 0; index < m_document.course().partCount(); ++index)
        all.push_back({m_document.course().parts[index].title(), tr("In this course"), {}, {}, [this, index] {
                           m_document.selectItems({index});
                           frameSelection();
                       }});
    return all;
}

void CourseEditor::reveal(const Problem& problem) {
    const Place& place = problem.place;
    m_document.select(place.item < 0 ? CourseSelection()
                                     : CourseSelection{{place.item}, place.cells.isNull() ? -1 : place.cells.left()});
    const std::optional<Vec3> point = pointOfInterest();
    const std::optional<QPointF> seen = point ? viewport().view().project(*point) : QPointF(1, 1);
    if (!seen || !QRectF(viewport().rect()).contains(*seen))
        frameSelection();
}

void CourseEditor::followSource(qsizetype offset) {
    const QScopedValueRollback following(m_followingSource, true);
    const std::optional<int> part = m_document.file().partAt(offset);
    m_document.selectItems(part ? Indices{*part} : Indices());
}

} // namespace triptych::bowling
