#include "core/bowling/course/building/course_references.h"

#include "core/bowling/course/json/json_text.h"
#include "core/bowling/course/model/course_file.h"
#include "core/text/paths.h"

namespace triptych::bowling {

References courseReferences(const LevelFile& file) {
    const auto quotedName = [](const QString& folder, const QString& path) {
        return Result<QByteArray>(jsonString(pathFromFolder(folder, path)));
    };
    References references;
    const CourseFile read = CourseFile::parse(file.source.text);
    for (int index = 0; index < read.course.partCount() && !file.path.isEmpty(); ++index) {
        const Part& part = read.course.parts[index];
        if (part.file.isEmpty())
            continue;
        const Span name = JsonNode::ofValid(part.spelling.json).member("file")->span.shifted(read.spanOf(index).begin);
        references.push_back(referenceFromFolder(file.path, file.files, part.file, name, quotedName));
    }
    return references;
}

} // namespace triptych::bowling
