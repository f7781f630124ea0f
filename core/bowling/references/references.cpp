#include "core/bowling/references/references.h"

#include "core/bowling/level_set/formats.h"
#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/scene/scene_file.h"
#include "core/text/paths.h"

namespace triptych::bowling {
namespace {

Result<QByteArray> nameInFolder(const QString& folder, const QString& path) {
    const QString name = pathFromFolder(folder, path);
    if (const QString fault = faultOfFileName(name); !fault.isEmpty())
        return failure(fault);
    return name.toUtf8();
}

void addReference(References& references, const LevelFile& file, Span span) {
    if (!file.path.isEmpty() && !span.isEmpty())
        references.push_back(referenceFromFolder(file.path, file.files, QString::fromUtf8(file.source.text.slice(span)),
                                                 span, nameInFolder));
}

} // namespace

References sceneReferences(const LevelFile& file) {
    References references;
    const SceneFile scene = SceneFile::parse(file.source.text);
    for (size_t index = 0; index < scene.entries.size(); ++index) {
        const SceneKey key = SceneFile::keyAt(index);
        if (key == SceneKey::WorldMesh || key == SceneKey::CollisionMesh || key == SceneKey::Mesh)
            addReference(references, file, scene.entries[index].value.span);
    }
    return references;
}

References sceneListReferences(const LevelFile& file) {
    References references;
    for (const SceneList::Line& line : SceneList::parse(file.source.text).lines)
        addReference(references, file, line.nameSpan);
    return references;
}

std::vector<ReferringFormat> referringFormats() {
    return {{sceneFormat(), sceneReferences}, {sceneListFormat(), sceneListReferences}};
}

} // namespace triptych::bowling
