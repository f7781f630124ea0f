#include "editor/bowling/course/course_actions.h"

#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/text/tr.h"
#include "editor/bowling/course/panels/course_inspector.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace triptych::bowling {
namespace {

Course selectedParts(const CourseDocument& document) {
    return excerptOf(document.course(), document.selectedItems(), document.folder(), document.files());
}

void addParts(CourseDocument& document, const QString& stepName, const Course& excerpt) {
    document.rearrange(stepName, [&](Course& course, CourseSelection& selection) {
        selection = {paste(course, excerpt, document.folder())};
    });
}

} // namespace

void copyParts(const CourseDocument& document) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeCourse(selectedParts(document))));
}

void pasteParts(CourseDocument& document, Host& host) {
    const Course copied = CourseFile::parse(Text(QGuiApplication::clipboard()->text().toUtf8())).course;
    if (copied.parts.empty())
        host.tell(Tr::tr("The clipboard holds no parts of a course."));
    else
        addParts(document, Tr::tr("Paste"), copied);
}

void duplicateParts(CourseDocument& document) {
    Course copies = selectedParts(document);
    std::erase_if(copies.parts, [](const Part& part) { return part.kind == PartKind::Ball; });
    addParts(document, Tr::tr("Duplicate"), copies);
}

void deleteSelected(CourseDocument& document, const QString& stepName) {
    const CourseSelection chosen = document.selection();
    if (chosen.point >= 0) {
        const Part& part = document.course().parts[chosen.single()];
        if (!part.locked && std::ssize(part.points) > leastPointsOf(part.kind)) {
            document.change(stepName, [&](Course& course, CourseSelection& selection) {
                std::vector<PathPoint>& points = course.parts[chosen.single()].points;
                points.erase(points.begin() + chosen.point);
                selection.point = std::max(chosen.point - 1, 0);
            });
            return;
        }
    }
    document.rearrange(stepName, [](Course& course, CourseSelection& selection) {
        std::erase_if(selection.parts, [&](int part) { return course.parts[part].locked; });
        removeParts(course, std::exchange(selection, {}).parts);
    });
}

void toggleFlag(CourseDocument& document, const QString& stepName, bool Part::* flag) {
    const bool on =
        !std::ranges::all_of(document.selectedItems(), [&](int part) { return document.course().parts[part].*flag; });
    document.changeSelected(stepName, [&](Part& part) { part.*flag = on; });
}

void addModelPart(CourseDocument& document, Host& host) {
    const std::optional<QString> file =
        host.ensureHasFolder(document) ? askForModel(host.widget(), document) : std::nullopt;
    if (!file)
        return;
    // A model from another program was made to be lit, and a mesh of the game was not.
    const Part model{.kind = PartKind::Model,
                     .name = QFileInfo(*file).completeBaseName(),
                     .file = *file,
                     .daylight = !file->endsWith(".trx", Qt::CaseInsensitive)};
    document.change(Tr::tr("Add: %1").arg(nameOf(PartKind::Model)),
                    [&](Course& course, CourseSelection& selection) { selection = {{course.add(model)}}; });
}

} // namespace triptych::bowling
