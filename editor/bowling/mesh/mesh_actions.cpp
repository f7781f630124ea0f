#include "editor/bowling/mesh/mesh_actions.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "editor/bowling/mesh/exchange_dialogs.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>

namespace triptych::bowling {
namespace {

/// A face takes about this much text, which tells roughly how many faces a paste has before it is read.
constexpr qsizetype kUsualFaceBytes = 160;

auto changing(ChangedFaces (*change)(const Mesh&, const Indices&)) {
    return [change](const Indices& faces) -> MeshOperation {
        return [change, faces](const Mesh& mesh, const std::stop_token&) { return MeshChange{change(mesh, faces)}; };
    };
}

} // namespace

MeshActions::MeshActions(ViewportEditor& editor, MeshDocument& document, const ColourButton& colour, QFormLayout* form)
    : QObject(&editor), m_editor(editor), m_document(document), m_colour(colour) {
    addSelectionKinds();
    addEditActions();
    addOperations(form);
    addFileActions();
}

Indices MeshActions::selectedFaces() {
    Indices faces = wholeFaces(m_document.selection());
    if (faces.empty())
        m_editor.host().tell(tr("Select faces first, or all three vertices of one."));
    return faces;
}

QAction* MeshActions::faceAction(const ActionSpec& spec, const std::function<MeshOperation(const Indices&)>& make) {
    return m_editor.selectionAction(spec, [this, make, name = QString(spec.text).remove('&')] {
        if (const Indices faces = selectedFaces(); !faces.empty())
            m_document.change(name, std::ssize(faces), make(faces));
    });
}

bool MeshActions::copyFaces(const Indices& faces) {
    if (faces.empty())
        return false;
    const auto text =
        runMeshWork(tr("Copy"), std::ssize(faces), [mesh = m_document.mesh(), faces](const std::stop_token& stop) {
            return Result<QString>(QString::fromUtf8(writeMesh(facesOf(*mesh, faces), stop)));
        });
    if (!text || !succeeded(&m_editor, *text))
        return false;
    QGuiApplication::clipboard()->setText(**text);
    return true;
}

void MeshActions::pasteFaces() {
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    const int before = m_document.mesh()->faceCount();
    if (m_document.change(tr("Paste"), text.size() / kUsualFaceBytes,
                          [text](const Mesh& mesh, const std::stop_token&) { return paste(mesh, text); }) &&
        m_document.mesh()->faceCount() == before)
        m_editor.host().tell(tr("The clipboard holds no faces."));
}

void MeshActions::removeSelection(const QString& stepName) {
    const Indices faces = touchedFaces(m_document.selection());
    m_document.change(stepName, std::ssize(faces), [faces](const Mesh&, const std::stop_token&) {
        return MeshChange{.removed = faces, .selected = Indices()};
    });
}

void MeshActions::fillSelection() {
    const MeshSelection& selection = m_document.selection();
    m_document.change(tr("Fill"), std::ssize(selection.items),
                      [selection, colour = toColour(m_colour.colour())](const Mesh& mesh, const std::stop_token&) {
                          return MeshChange{fill(mesh, cornersOf(selection), colour)};
                      });
}

void MeshActions::importFaces() {
    const QString path = askFileToOpen(&m_editor, tr("Import into This Mesh"), m_document.folder(),
                                       {fileFilter(tr("Models and meshes"), modelPatterns() << "*.trx")});
    std::optional<Result<Faces>> faces =
        path.isEmpty() ? std::nullopt : askAndImport(&m_editor, path, m_document.mesh()->faceCount());
    if (faces && succeeded(&m_editor, *faces) && m_document.addFaces(tr("Import"), std::move(**faces)))
        m_editor.frameSelection();
}

void MeshActions::addSelectionKinds() {
    using enum MeshSelection::Kind;
    auto* kinds = new QActionGroup(&m_editor);
    const auto add = [&](const ActionSpec& spec, MeshSelection::Kind kind) {
        kinds->addAction(makeToggle(&m_editor.viewport(), spec, kind == Faces, [this, kind](bool on) {
            if (!on)
                return;
            m_document.selectBy(
                [kind](const Mesh& mesh, const MeshSelection& old) { return converted(mesh, old, kind); });
            // After a cancel the kind must still be the one that the tool bar shows.
            if (m_document.selection().kind != kind)
                m_document.select({kind});
        }));
    };
    add({"mesh.faces", tr("Select &Faces"), "faces", Qt::Key_T,
         tr("Double-click a face to select all of its flat side.")},
        Faces);
    add({"mesh.vertices", tr("Select &Vertices"), "vertices", Qt::Key_V,
         tr("The corners at one place are one vertex.")},
        Vertices);
    QAction* joined =
        makeToggle(&m_editor.viewport(),
                   {"mesh.keepJoined", tr("Keep Faces &Joined"), "joined", Qt::Key_J,
                    tr("Neighbours stretch to follow the faces that you move. Turn it off to pull faces away.")},
                   true, [this](bool on) { m_document.setFollowing({on, m_document.following().softRadius}); });
    const QList<QAction*> actions = QList{makeSeparator(&m_editor)} << kinds->actions() << joined;
    m_editor.toolBar()->addActions(actions);
    m_editor.menu({"tools", tr("&Tools")})->addActions(actions);
}

void MeshActions::addEditActions() {
    const auto cut = [this] {
        if (copyFaces(touchedFaces(m_document.selection())))
            removeSelection(tr("Cut"));
    };
    const auto duplicating = [](const Indices& faces) -> MeshOperation {
        return [faces](const Mesh& mesh, const std::stop_token&) { return duplicate(mesh, faces); };
    };
    const auto selectAll = [this] {
        m_document.selectBy([](const Mesh& mesh, const MeshSelection& old) { return everything(mesh, old.kind); });
    };
    m_editor.addToMenu(Editor::Shared::Edit,
                       {m_editor.selectionAction({"mesh.cut", tr("Cu&t"), "cut", QKeySequence::Cut}, cut),
                        m_editor.selectionAction({"mesh.copy", tr("&Copy"), "copy", QKeySequence::Copy,
                                                  tr("Copy the faces, to paste into any mesh.")},
                                                 [this] { copyFaces(selectedFaces()); }),
                        makeAction(&m_editor.viewport(), {"mesh.paste", tr("&Paste"), "paste", QKeySequence::Paste},
                                   [this] { pasteFaces(); }),
                        faceAction({"mesh.duplicate", tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D}, duplicating),
                        makeAction(&m_editor.viewport(),
                                   {"mesh.selectAll", tr("Select &All"), {}, QKeySequence::SelectAll}, selectAll)});
}

void MeshActions::addOperations(QFormLayout* form) {
    NumberField* distance = numberField(-1e4, 1e4, 1, 0.25);
    describe(distance, "mesh.extrudeBy", tr("Extrude by"),
             tr("How far Extrude lifts the faces. Below 0 it sinks them."));
    const auto extruding = [distance](const Indices& faces) -> MeshOperation {
        return [faces, by = distance->value()](const Mesh& mesh, const std::stop_token& stop) {
            return extrude(mesh, faces, by, stop);
        };
    };
    const auto subdividing = [](const Indices& faces) -> MeshOperation {
        return [faces](const Mesh& mesh, const std::stop_token& stop) { return subdivide(mesh, faces, stop); };
    };
    QAction* extrudeAction = faceAction(
        {"mesh.extrude", tr("&Extrude"), "extrude", Qt::Key_E, tr("Lift the faces, with new sides round them.")},
        extruding);
    const QList<QAction*> others{
        faceAction({"mesh.subdivide", tr("&Subdivide"), "subdivide", Qt::Key_D, tr("Make four faces of each.")},
                   subdividing),
        faceAction({"mesh.flip", tr("&Flip"), "flip-y", Qt::Key_X,
                    tr("Turn the faces over, so that their other side is seen and solid.")},
                   changing(flip)),
        m_editor.selectionAction({"mesh.fill", tr("Fill with &Colour"), "fill", Qt::SHIFT | Qt::Key_B,
                                  tr("Give the selection the colour in the tool bar.")},
                                 [this] { fillSelection(); }),
        faceAction({"mesh.daylight",
                    tr("Paint Day&light"),
                    "sun",
                    {},
                    tr("Darken the faces that look away from the sun. The game has no lights of its own.")},
                   changing(paintDaylight)),
        faceAction(
            {"mesh.normals", tr("Work Out &Normals"), "normals", {}, tr("Set each NORM from its face's corners.")},
            changing(recomputeNormals)),
        m_editor.selectionAction({"mesh.delete", tr("&Delete"), "delete", QKeySequence::Delete,
                                  tr("Delete the faces, or all faces at the vertices.")},
                                 [this] { removeSelection(tr("Delete")); })};
    m_editor.menu({"mesh", tr("&Mesh")})->addActions(QList{extrudeAction} << others);

    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    const auto wide = [](QAction* action) {
        QToolButton* button = makeButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        return button;
    };
    grid->addWidget(wide(extrudeAction), 0, 0);
    grid->addWidget(distance, 0, 1);
    distance->setPrefix(tr("by "));
    for (int index = 0; index < others.size(); ++index)
        grid->addWidget(wide(others[index]), 1 + index / 2, index % 2);
    form->addRow(grid);
}

void MeshActions::addFileActions() {
    m_editor.addToMenu(Editor::Shared::File,
                       {makeAction(&m_editor,
                                   {"mesh.import", tr("&Import into This Mesh…"), "import", Qt::CTRL | Qt::Key_I,
                                    tr("Add the faces of an OBJ, PLY, glTF, Collada, STL or .trx file.")},
                                   [this] { importFaces(); }),
                        makeAction(&m_editor,
                                   {"mesh.export", tr("&Export a Model…"), "export", Qt::CTRL | Qt::Key_E,
                                    tr("Write the mesh as OBJ, PLY, glTF, Collada or STL.")},
                                   [this] { askAndExportMesh(m_editor, m_document.mesh()); })});
}

} // namespace triptych::bowling
