#include "core/bowling/checks/checks.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/scene/scene_edits.h"
#include "tests/fuzz/trial.h"

namespace triptych::fuzz {

using namespace bowling;

void tryScene(Trial& trial) {
    sceneFormat().recognise({}, trial.text());
    const SceneFile file = SceneFile::parse(trial.text());
    trial.expect(file.text == trial.text(), "the model holds the same bytes");
    trial.expect(changeScene(file, file.scene).empty(), "writing the same scene changes nothing");

    static const MeshPtr floor = meshOf({Face::of({{{-50, -50, 0}, {50, -50, 0}, {0, 50, 0}}}, {})});
    LoadedScene loaded{file.scene};
    for (const QString& name : meshNames(file.scene))
        loaded.meshes.insert(name, {name, floor});
    trial.inspect(checkScene(file, loaded, {.throwSeconds = 0.01}));

    Scene wanted = file.scene;
    const int item = trial.below(std::ssize(wanted.bodies));
    wanted.bodies[item].location = {1.5, -2, wanted.lowerBound};
    wanted.bodies.push_back({{3, 4, 5}, wanted.bodies[item].radius, 2, "new.trx"});
    const std::optional<Text> edited = trial.apply(changeScene(file, wanted));
    if (edited && !hasErrors(file.problems))
        trial.expect(SceneFile::parse(*edited).scene == wanted, "a moved body and a new pin are read back");
    trial.apply(removePins(file, {item}));
    file.itemAt(trial.below(trial.text().size() + 1));
}

void trySceneList(Trial& trial) {
    sceneListFormat().recognise({}, trial.text());
    const SceneList list = SceneList::parse(trial.text());
    trial.expect(list.text == trial.text(), "the model holds the same bytes");
    trial.inspect(checkSceneList(list, {}, {}));

    QStringList names = list.names();
    if (list.count)
        trial.expect(changeSceneList(list, names).empty(), "writing the same names changes nothing");
    if (!names.isEmpty() && trial.below(2) == 0)
        names.removeAt(trial.below(names.size()));
    else
        names.insert(trial.below(names.size() + 1), "new.scene");
    const std::optional<Text> edited = trial.apply(changeSceneList(list, names));
    if (edited && list.problems.empty())
        trial.expect(SceneList::parse(*edited).names() == names, "a changed list is read back");
}

void tryMesh(Trial& trial) {
    meshFormat().recognise({}, trial.text());
    const auto mesh = std::make_shared<Mesh>(Mesh::parse(trial.text()));
    QByteArray joined;
    for (const Mesh::Part& part : mesh->parts())
        joined += mesh->text().slice({part.offset, part.offset + part.run->size});
    trial.expect(joined == trial.text().bytes(), "the runs hold the same bytes");
    trial.inspect(checkMesh(mesh));
    Faces faces = facesOf(*mesh);
    trial.expect(facesOf(*meshOf(faces)) == faces, "written numbers are read back");
    mesh->pick({{0.25, 0.25, 9}, -kUp});
    mesh->faceAt(trial.below(trial.text().size() + 1));

    const Edits typed = trial.typing();
    const Text after = trial.text().edited(typed);
    trial.expect(facesOf(mesh->reparsed(after, typed)) == facesOf(Mesh::parse(after)),
                 "reading what was touched equals a fresh parse");

    const Face plain = Face::of({{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}, {});
    MeshChange change{.added = {plain}};
    const int index = trial.below(mesh->faceCount() + 1);
    if (index < mesh->faceCount())
        change.changed[index] = plain;
    const std::optional<Text> edited = trial.apply(changeMesh(*mesh, change));
    if (!edited || !mesh->problems().empty())
        return;
    faces.push_back(plain);
    faces[index] = plain;
    trial.expect(facesOf(Mesh::parse(*edited)) == faces, "a changed face and a new one are read back");
}

} // namespace triptych::fuzz
