#include "core/bowling/course/model/course_writer.h"

#include "core/bowling/course/json/json_text.h"
#include "core/bowling/course/model/option_text.h"
#include "core/bowling/course/model/options.h"
#include "core/bowling/course/model/terrain_text.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// Returns the object, which says `before`, with those options written that differ in `after`.
template <typename Owner>
QByteArray withOptions(QByteArray object, const Options<Owner>& options, const Owner& before, const Owner& after,
                       bool isNew) {
    for (const Option<Owner>& option : options) {
        const OptionValue value = option.get(after);
        if (value != option.get(before) || (isNew && option.type == OptionSpec::Type::Place))
            object = withMember(object, option.key, writeOption(option, value, memberText(object, option.key)));
    }
    return object;
}

QByteArray pointText(const PathPoint& point, PartKind kind) {
    const QByteArray& old = point.spelling.json;
    return withOptions(old, pointOptionsOf(kind), pointFrom(old, kind), point, old.isEmpty());
}

QByteArray partText(const Part& part, const QByteArray& lineEnd) {
    const bool isNew = part.spelling.json.isEmpty();
    const QByteArray old = isNew ? withMember({}, "kind", jsonString(wordOf(part.kind))) : part.spelling.json;
    const Part before = partFrom(old);
    const QByteArray lead = lineEnd + "      ";
    QByteArray text = withOptions(old, optionsOf(part.kind), before, part, isNew);
    if (part.points != before.points) {
        QByteArrayList points;
        for (const PathPoint& point : part.points)
            points << pointText(point, part.kind);
        text = withMember(text, "points", withItems(memberText(text, "points"), points, lead));
    }
    return part.terrain && before.terrain ? withTerrain(text, *before.terrain, *part.terrain, lead) : text;
}

QByteArray courseText(const CourseFile& file, const Course& wanted) {
    const QByteArray lineEnd = file.text.lineEndNear(0);
    const QByteArray text = withOptions(file.text.bytes(), courseOptions(), file.course, wanted, false);
    QByteArrayList parts;
    for (const Part& part : wanted.parts)
        parts << partText(part, lineEnd);
    return withMember(text, "parts", withItems(memberText(text, "parts"), parts, lineEnd + "    "));
}

} // namespace

Result<Edits> changeCourse(const CourseFile& file, const Course& wanted) {
    if (!file.isReadable)
        return failure(file.problems.front().message);
    const QByteArray text = courseText(file, wanted);
    if (const CourseFile changed = CourseFile::parse(Text(text)); !changed.isReadable)
        return failure(changed.problems.front().message);
    return difference(file.text.bytes(), text);
}

QByteArray writeCourse(const Course& course) {
    const QByteArray head = "{\n  \"format\": " + jsonString(kCourseFormatName) +
                            ",\n  \"version\": " + jsonNumber(kCourseVersion) + "\n}\n";
    return courseText({Text(head)}, course);
}

} // namespace triptych::bowling
