#include "core/bowling/course/building/project_course.h"

#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/course/building/course_references.h"
#include "core/bowling/course/building/game_files.h"
#include "core/bowling/project/project_files.h"

namespace triptych::bowling {
namespace {

class ProjectCourse : public ProjectFile {
public:
    explicit ProjectCourse(LevelFile file) : m_file(std::move(file)) {}

    References references() const override { return courseReferences(m_file); }
    Problems check(const std::stop_token& stop) const override {
        const LoadedCourse course = LoadedCourse::of(m_file, stop);
        return checkCourse(course.file, course.models, course.built, {}, stop);
    }

    /// The text alone decides the verdict only if the course names no other file.
    QByteArray verdictKey(int /*level*/) const override {
        return references().empty() ? "course " + m_file.source.text.bytes() : QByteArray();
    }

    LevelVerdict judge(int /*level*/, Effort effort, const std::stop_token& stop) const override {
        return judgeInShort(LoadedCourse::of(m_file, stop).built.loaded, effort, stop);
    }

private:
    LevelFile m_file;
};

} // namespace

std::shared_ptr<const ProjectFile> readProjectCourse(const LevelFile& file) {
    return readProjectFile<ProjectCourse>(file);
}

} // namespace triptych::bowling
