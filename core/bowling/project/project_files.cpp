#include "core/bowling/project/project_files.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/references/references.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

constexpr int kQuickThrows = 120;

class ProjectScene : public ProjectFile {
public:
    explicit ProjectScene(LevelFile file) : m_file(std::move(file)) {}

    References references() const override { return sceneReferences(m_file); }
    Problems check(const std::stop_token& stop) const override {
        const SceneFile scene = SceneFile::parse(m_file.source.text);
        return checkScene(scene, loaded(scene), {}, stop);
    }

    QByteArray verdictKey(int /*level*/) const override {
        const QString ground = findNamedFile(m_file.files, QFileInfo(m_file.path).absolutePath(),
                                             SceneFile::parse(m_file.source.text).scene.collisionMesh);
        // The stamp does not tell of a document's unsaved edits.
        if (ground.isEmpty() || m_file.files.isOpen(ground))
            return {};
        return "scene " + fileStamp(ground).toUtf8() + ' ' + m_file.source.text.bytes();
    }

    LevelVerdict judge(int /*level*/, Effort effort, const std::stop_token& stop) const override {
        return judgeInShort(loaded(SceneFile::parse(m_file.source.text)), effort, stop);
    }

private:
    LoadedScene loaded(const SceneFile& scene) const {
        MeshCache cache;
        return LoadedScene::load(scene.scene, QFileInfo(m_file.path).absolutePath(), m_file.files, cache);
    }

    LevelFile m_file;
};

class ProjectSceneList : public ProjectFile {
public:
    explicit ProjectSceneList(LevelFile file) : m_file(std::move(file)) {}

    References references() const override { return sceneListReferences(m_file); }
    Problems check(const std::stop_token& stop) const override {
        return checkSceneList(SceneList::parse(m_file.source.text), QFileInfo(m_file.path).absolutePath(), m_file.files,
                              stop);
    }

private:
    LevelFile m_file;
};

class ProjectMesh : public ProjectFile {
public:
    explicit ProjectMesh(const LevelFile& file) : m_text(file.source.text) {}

    Problems check(const std::stop_token& stop) const override {
        return checkMesh(std::make_shared<const Mesh>(Mesh::parse(m_text)), stop);
    }

private:
    Text m_text;
};

} // namespace

std::shared_ptr<const ProjectFile> readProjectScene(const LevelFile& file) {
    return readProjectFile<ProjectScene>(file);
}

std::shared_ptr<const ProjectFile> readProjectSceneList(const LevelFile& file) {
    return readProjectFile<ProjectSceneList>(file);
}

std::shared_ptr<const ProjectFile> readProjectMesh(const LevelFile& file) {
    return readProjectFile<ProjectMesh>(file);
}

LevelVerdict judgeInShort(const LoadedScene& loaded, Effort effort, const std::stop_token& stop) {
    using enum LevelVerdict::Grade;
    const Result<PlayableScene> playable = PlayableScene::of(loaded, {});
    if (!playable)
        return {Bad, Tr::tr("Cannot be played"), true};
    // A scene with no pins is how a level set ends.
    if (loaded.scene.pinCount() == 0)
        return {.isFinal = true};
    const Findings findings = searchThrows(
        *playable, effort == Effort::Quick ? SearchOptions{.throws = kQuickThrows} : SearchOptions(), stop);
    if (!findings.clearing.empty())
        return {Good, Tr::tr("Cleared in %n throw(s)", nullptr, static_cast<int>(findings.clearing.size()))};
    if (effort == Effort::Quick)
        return {Undecided, Tr::tr("Not decided")};
    return {Doubtful, Tr::tr("Never cleared")};
}

} // namespace triptych::bowling
