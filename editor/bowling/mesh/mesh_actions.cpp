#include "editor/bowling/mesh/mesh_actions.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "editor/bowling/mesh/exchange_dialogs.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/viewport_editor.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>

namespace triptych::bowling {

MeshActions::MeshActions(ViewportEditor& editor, MeshDocument& document, const ColourButton& colour, QFormLayout* form)
    : QObject(&editor), m_editor(editor), m_document(document), m_colour(colour) {
    addSelectionKinds();
    addEditActions();
    addOperations(form);
    addFileActions();
}

void MeshActions::withFaces(const std::function<void(const Mesh&, const Indices&)>& operation) {
    const MeshPtr mesh = m_document.mesh();
    const Indices faces = wholeFaces(m_document.selection());
    if (faces.empty())
        m_editor.host().tell(tr("Select faces first, or all three vertices of one."));
    else
        operation(*mesh, faces);
}

void MeshActions::removeSelection(const QString& stepName) {
    const Indices faces = touchedFaces(m_document.selection());
    m_document.selectItems({});
    m_document.change(stepName, {.removed = faces});
}

void MeshActions::pasteFaces(const QString& stepName, Faces faces) {
    if (faces.empty())
        m_editor.host().tell(tr("The clipboard holds no faces."));
    else
        m_document.addFaces(stepName, shiftedOffDuplicates(std::move(faces), *m_document.mesh()));
}

void MeshActions::addSelectionKinds() {
    using enum MeshSelection::Kind;
    auto* kinds = new QActionGroup(&m_editor);
    const auto add = [&](const ActionSpec& spec, MeshSelection::Kind kind) {
        kinds->addAction(makeToggle(&m_editor.viewport(), spec, kind == Faces, [this, kind](bool on) {
            if (on)
                m_document.select(converted(*m_document.mesh(), m_document.selection(), kind));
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
                   true, [this](bool on) { m_document.setKeepJoined(on); });
    const QList<QAction*> actions = QList{makeSeparator(&m_editor)} << kinds->actions() << joined;
    m_editor.toolBar()->addActions(actions);
    m_editor.menu({"tools", tr("&Tools")})->addActions(actions);
}

void MeshActions::addEditActions() {
    const auto copy = [](const Mesh& mesh, const Indices& faces) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(writeMesh(facesOf(mesh, faces))));
    };
    m_editor.addToMenu(
        Editor::Shared::Edit,
        {m_editor.selectionAction({"mesh.cut", tr("Cu&t"), "cut", QKeySequence::Cut},
                                  [this, copy] {
                                      copy(*m_document.mesh(), touchedFaces(m_document.selection()));
                                      removeSelection(tr("Cut"));
                                  }),
         m_editor.selectionAction(
             {"mesh.copy", tr("&Copy"), "copy", QKeySequence::Copy, tr("Copy the faces, to paste into any mesh.")},
             [this, copy] { withFaces(copy); }),
         makeAction(&m_editor.viewport(), {"mesh.paste", tr("&Paste"), "paste", QKeySequence::Paste},
                    [this] {
                        pasteFaces(tr("Paste"),
                                   facesOf(Mesh::parse(Text(QGuiApplication::clipboard()->text().toUtf8()))));
                    }),
         m_editor.selectionAction({"mesh.duplicate", tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D},
                                  [this] {
                                      withFaces([this](const Mesh& mesh, const Indices& faces) {
                                          pasteFaces(tr("Duplicate"), facesOf(mesh, faces));
                                      });
                                  }),
         makeAction(&m_editor.viewport(), {"mesh.selectAll", tr("Select &All"), {}, QKeySequence::SelectAll},
                    [this] { m_document.select(everything(*m_document.mesh(), m_document.selection().kind)); }),
         m_editor.selectionAction({"mesh.selectLinked", tr("Select All That Is &Joined"), {}, Qt::Key_L},
                                  [this] { m_document.select(linked(*m_document.mesh(), m_document.selection())); })});
}

void MeshActions::addOperations(QFormLayout* form) {
    NumberField* distance = numberField(-1e4, 1e4, 1, 0.25);
    describe(distance, "mesh.extrudeBy", tr("Extrude by"),
             tr("How far Extrude lifts the faces. Below 0 it sinks them."));
    const auto operation = [this](const ActionSpec& spec,
                                  const std::function<MeshChange(const Mesh&, const Indices&)>& make) {
        return m_editor.selectionAction(spec, [this, make, name = QString(spec.text).remove('&')] {
            withFaces([&](const Mesh& mesh, const Indices& faces) { m_document.change(name, make(mesh, faces)); });
        });
    };
    const auto changing = [](ChangedFaces (*change)(const Mesh&, const Indices&)) {
        return [change](const Mesh& mesh, const Indices& faces) { return MeshChange{change(mesh, faces)}; };
    };
    QAction* extrudeAction = operation(
        {"mesh.extrude", tr("&Extrude"), "extrude", Qt::Key_E, tr("Lift the faces, with new sides round them.")},
        [distance](const Mesh& mesh, const Indices& faces) { return extrude(mesh, faces, distance->value()); });
    const QList<QAction*> others{
        m_editor.selectionAction(
            {"mesh.subdivide", tr("&Subdivide"), "subdivide", Qt::Key_D, tr("Make four faces of each.")},
            [this] {
                withFaces([this](const Mesh& mesh, const Indices& faces) {
                    if (!m_document.change(tr("Subdivide"), subdivide(mesh, faces)))
                        return;
                    m_document.selectFaces(combined(
                        faces, indexRange(mesh.faceCount(), 3 * std::ssize(facesOf(mesh, faces))), Combine::Add));
                });
            }),
        operation({"mesh.flip", tr("&Flip"), "flip-y", Qt::Key_X,
                   tr("Turn the faces over, so that their other side is seen and solid.")},
                  changing(flip)),
        m_editor.selectionAction({"mesh.fill", tr("Fill with &Colour"), "fill", Qt::SHIFT | Qt::Key_B,
                                  tr("Give the selection the colour in the tool bar.")},
                                 [this] {
                                     m_document.change(tr("Fill"),
                                                       {fill(*m_document.mesh(), cornersOf(m_document.selection()),
                                                             toColour(m_colour.colour()))});
                                 }),
        operation({"mesh.daylight",
                   tr("Paint Day&light"),
                   "sun",
                   {},
                   tr("Darken the faces that look away from the sun. The game has no lights of its own.")},
                  changing(paintDaylight)),
        operation(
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
    const auto import = [this] {
        const QString path = askFileToOpen(&m_editor, tr("Import into This Mesh"), m_document.folder(),
                                           {fileFilter(tr("Models and meshes"), modelPatterns() << "*.trx")});
        const std::optional<Result<Faces>> faces = path.isEmpty() ? std::nullopt : askAndImport(&m_editor, path);
        if (faces && succeeded(&m_editor, *faces)) {
            m_document.addFaces(tr("Import"), **faces);
            m_editor.frameSelection();
        }
    };
    const auto exportAll = [this] {
        const QString stem = QFileInfo(m_document.name()).completeBaseName();
        const QString suggestion = m_document.folder().isEmpty() ? stem : QDir(m_document.folder()).filePath(stem);
        if (const QString path = askAndExport(&m_editor, m_document.mesh(), suggestion); !path.isEmpty())
            m_editor.host().tell(tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
    };
    m_editor.addToMenu(Editor::Shared::File,
                       {makeAction(&m_editor,
                                   {"mesh.import", tr("&Import into This Mesh…"), "import", Qt::CTRL | Qt::Key_I,
                                    tr("Add the faces of an OBJ, PLY, glTF, Collada, STL or .trx file.")},
                                   import),
                        makeAction(&m_editor,
                                   {"mesh.export", tr("&Export a Model…"), "export", Qt::CTRL | Qt::Key_E,
                                    tr("Write the mesh as OBJ, PLY, glTF, Collada or STL.")},
                                   exportAll)});
}

} // namespace triptych::bowling
