#include "editor/bowling/scene/scene_actions.h"

#include "core/bowling/level_set/level_files.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/scene_operations.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/tr.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "editor/bowling/viewport/shared_meshes.h"
#include "editor/shell/look/dialogs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace triptych::bowling {
namespace {

bool writeAwaited(Host& host, const QString& folder, const NamedFile& file) {
    const std::optional<Result<>> written = withProgress(
        host.widget(), Tr::tr("Writing %1…").arg(file.name), [folder, file] { return writeInto(folder, {file}); },
        false);
    return written && succeeded(host.widget(), *written);
}

} // namespace

void copyPins(const SceneDocument& document) {
    Scene copy = document.scene();
    copy.bodies.resize(1);
    for (const int item : document.selectedBodies())
        copy.bodies.push_back(document.scene().bodies[item]);
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeScene(copy)));
}

void pastePins(SceneDocument& document, Host& host) {
    const Scene copied = SceneFile::parse(Text(QGuiApplication::clipboard()->text().toUtf8())).scene;
    std::vector<Body> pins(copied.bodies.begin() + 1, copied.bodies.end());
    if (pins.empty()) {
        host.tell(Tr::tr("The clipboard holds no pins."));
        return;
    }
    if (std::ranges::count(document.scene().bodies, pins.front().location, &Body::location) > 0)
        pins = duplicates(copied, indexRange(1, copied.pinCount()));
    document.addPins(Tr::tr("Paste"), pins);
}

void useScaledMeshes(SceneDocument& document, Host& host) {
    const LoadedScene loaded = document.loaded();
    const Text before = document.text();
    Scene wanted = loaded.scene;
    QMap<std::pair<QString, double>, QString> copies;
    for (const int item : bodiesDrawnAtWrongSize(loaded, document.selectedBodies())) {
        Body& body = wanted.bodies[item];
        QString& name = copies[{body.mesh, body.radius}];
        if (name.isEmpty()) {
            const MeshPtr mesh = loaded.mesh(body.mesh);
            const QString stem =
                QFileInfo(body.mesh).completeBaseName() + "_r" + QString::number(body.radius).replace('.', '_');
            name = freeFileName(document.folder(), stem, ".trx");
            const auto bytes =
                runMeshWork(Tr::tr("Use a Scaled Mesh"), mesh->faceCount(),
                            [mesh, radius = body.radius](const std::stop_token& stop) {
                                return Result<QByteArray>(writeMesh(
                                    transformed(facesOf(*mesh), {.factor = Vec3(radius / drawnRadius(*mesh))}), stop));
                            });
            if (!bytes || !succeeded(host.widget(), *bytes) || !writeAwaited(host, document.folder(), {name, **bytes}))
                return;
        }
        body.mesh = name;
    }
    // The file may have been read again from the disk while the user waited.
    if (document.text() != before)
        return;
    document.change(Tr::tr("Use a Scaled Mesh"), [&](Scene& scene) { scene = wanted; });
    host.tell(copies.isEmpty() ? Tr::tr("The meshes are the right size already.")
                               : Tr::tr("Wrote %1.").arg(copies.values().join(", ")));
}

void makeCollisionMesh(SceneDocument& document, Host& host) {
    const LoadedScene loaded = document.loaded();
    if (!loaded.world()) {
        host.tell(Tr::tr("The scene has no world mesh to make it from."));
        return;
    }
    if (loaded.collision() && loaded.collision() != loaded.world()) {
        replaceCollisionMesh(host, loaded.meshes.value(loaded.scene.collisionMesh).path, *loaded.world());
        return;
    }
    const QString name =
        freeFileName(document.folder(), QFileInfo(loaded.scene.worldMesh).completeBaseName() + "_collision", ".trx");
    const std::optional<QByteArray> bytes = collisionMeshText(host, *loaded.world());
    if (!bytes || !writeAwaited(host, document.folder(), {name, *bytes}))
        return;
    document.change(Tr::tr("Make the Collision Mesh"), [&](Scene& scene) { scene.collisionMesh = name; });
    host.tell(Tr::tr("Wrote %1.").arg(name));
}

} // namespace triptych::bowling
