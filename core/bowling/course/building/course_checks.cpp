#include "core/bowling/course/building/course_checks.h"

#include "core/bowling/checks/checks.h"
#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/scene/scene_edits.h"
#include "core/text/tr.h"

#include <QLocale>
#include <set>

namespace triptych::bowling {
namespace {

/// Returns a problem at a part or at its point. The message has %1 for the part's name.
Problem problemAt(const CourseFile& file, int part, Severity severity, const QString& code, const QString& message,
                  int point = -1) {
    const Place place{part, point < 0 ? QRect() : QRect(point, 0, 1, 1)};
    return {severity, code, message.arg(file.course.parts[part].title()), file.spanOf(part, point), place};
}

Problem problemOf(const CourseFile& file, int part, const Flaw& flaw) {
    const auto atPoint = [&](Severity severity, const char* code, const QString& message) {
        // The point's number is filled in first, so that nothing in the part's name is taken for a marker.
        return problemAt(file, part, severity, code, QString(message).replace("%2", QString::number(flaw.point + 1)),
                         flaw.point);
    };
    switch (flaw.kind) {
    case Flaw::Kind::Fold:
        return atPoint(Severity::Error, "track-folds",
                       Tr::tr("%1 folds into itself at point %2. Make the bend wider, or the track narrower."));
    case Flaw::Kind::Crossing:
        return atPoint(Severity::Warning, "track-crosses",
                       Tr::tr("%1 runs into itself near point %2. Raise a point, so that a ball can pass under."));
    case Flaw::Kind::CrossedOutline:
        return atPoint(Severity::Error, "outline-crosses",
                       Tr::tr("The outline of %1 crosses itself after point %2. Move that corner."));
    case Flaw::Kind::NoGround: break;
    }
    return problemAt(file, part, Severity::Error, "no-ground",
                     Tr::tr("%1 has no ground under all or some of it. Move it onto a part that balls collide with."));
}

Problems checkBalls(const CourseFile& file, const BuiltCourse& built) {
    Problems problems;
    if (built.partOfBody.front() < 0 && !file.course.parts.empty())
        problems.push_back(
            warning("no-ball", Tr::tr("The course has no ball, so one is put at the start. Place one."), {}));
    for (int index = 0; index < file.course.partCount(); ++index) {
        if (file.course.parts[index].kind != PartKind::Ball || index == built.partOfBody.front())
            continue;
        Problem problem = problemAt(file, index, Severity::Warning, "second-ball",
                                    Tr::tr("%1 is left out, since the game has only one ball."));
        problem.fixes = {{Tr::tr("Delete it"), [whole = std::make_shared<CourseFile>(file), index] {
                              Course course = whole->course;
                              course.parts.erase(course.parts.begin() + index);
                              return changeCourse(*whole, course).value_or(Edits());
                          }}};
        report(problems, std::move(problem));
        if (std::ssize(problems) == limits::kProblemsOfAKind)
            break;
    }
    return problems;
}

/// Says of the parts what a scene's check has found in their bodies, once for each part and kind of problem.
Problems ofParts(const CourseFile& file, const BuiltCourse& built, const Problems& ofScene) {
    const QHash<QString, QString> messages{
        {"sunk", Tr::tr("%1 is partly inside another part. Move it clear.")},
        {"overlap", Tr::tr("%1 overlaps the ball or other pins. Move them apart.")},
        {"below-lower-bound", Tr::tr("%1 starts below the lower bound. Raise it, or lower the bound.")},
        {"falls-unthrown", Tr::tr("%1 rolls off before any throw. Put it on level ground, such as a track's deck.")},
        {"unreached-pin", Tr::tr("%1 has a pin that no throw was found to reach.")}};
    Problems problems;
    std::set<std::pair<int, QString>> said;
    for (const Problem& found : ofScene) {
        const int part = found.place.item < 0 ? -1 : built.partOfBody[found.place.item];
        if (found.code == "not-cleared")
            problems.push_back({found.severity, found.code, found.message});
        else if (part >= 0 && messages.contains(found.code) && built.parts[part].flaws.empty() &&
                 said.emplace(part, found.code).second)
            problems.push_back(problemAt(file, part, found.severity, found.code, messages[found.code]));
    }
    return problems;
}

SceneFile sceneFileOf(const BuiltCourse& built) {
    return SceneFile::parse(Text(writeScene(built.loaded.scene)));
}

} // namespace

Problems faultsOf(const CourseFile& file, const Models& models, const BuiltCourse& built) {
    Problems problems = file.problems;
    for (int index = 0; index < file.course.partCount(); ++index) {
        const Part& part = file.course.parts[index];
        if (const LoadedModel* model = models.of(part); model && !model->faces)
            report(problems, error("missing-model", model->error, file.spanOf(index), {index}));
        if (!built.parts[index].isTooLarge)
            continue;
        const QString message = part.isBody() ? Tr::tr("%1 would take the course over %2 pins.")
                                              : Tr::tr("%1 would take the course over %2 faces.");
        const QString most = QLocale().toString(part.isBody() ? limits::kPins : limits::kFaces);
        report(problems, pastLimit(error(part.isBody() ? "too-many-pins" : "too-many-faces",
                                         message.arg(part.title(), most), file.spanOf(index), {index})));
    }
    return problems;
}

Problems checkCourse(const CourseFile& file, const Models& models, const BuiltCourse& built, const Constants& constants,
                     const std::stop_token& stop) {
    Problems problems = faultsOf(file, models, built);
    for (int index = 0; index < file.course.partCount(); ++index) {
        for (const Flaw& flaw : built.parts[index].flaws) {
            report(problems, problemOf(file, index, flaw));
            if (flaw.kind == Flaw::Kind::NoGround)
                break;
        }
    }
    append(problems, checkBalls(file, built));
    append(problems, ofParts(file, built, checkScene(sceneFileOf(built), built.loaded, constants, stop)));
    return problems;
}

Problems checkFindings(const CourseFile& file, const BuiltCourse& built, const Findings& findings) {
    return findings.complete ? ofParts(file, built, checkFindings(sceneFileOf(built), findings)) : Problems();
}

} // namespace triptych::bowling
