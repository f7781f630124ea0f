#include "editor/bowling/course/document/course_document.h"

#include "core/bowling/course/building/course_checks.h"
#include "core/bowling/course/edits/carrying.h"
#include "core/bowling/course/edits/course_view.h"
#include "core/bowling/course/edits/part_edits.h"
#include "core/bowling/course/model/course_writer.h"
#include "editor/bowling/viewport/shared_meshes.h"

namespace triptych::bowling {
namespace {

CourseSelection fittedTo(const Course& course, CourseSelection selection) {
    std::erase_if(selection.parts, [&](int part) { return part >= course.partCount(); });
    if (selection.single() < 0 || selection.point >= std::ssize(course.parts[selection.single()].points))
        selection.point = -1;
    return selection;
}

} // namespace

CourseDocument::Parsed CourseDocument::parse(const Text& text) {
    Parsed parsed{CourseFile::parse(text)};
    parsed.built = std::make_shared<const BuiltCourse>(BuiltCourse::of(parsed.file.course, {}));
    return parsed;
}

CourseDocument::CourseDocument(DocumentSetup setup, Parsed parsed)
    : Document(std::move(setup)), m_file(std::move(parsed.file)), m_built(std::move(parsed.built)), m_latest(m_built),
      m_cache(meshCacheOf(workspace())) {
    if (!hasModels())
        loadModels(course());
}

void CourseDocument::setConstants(const Constants& constants) {
    if (std::exchange(m_constants, constants) != constants)
        recheck();
}

Change CourseDocument::reparse(const Text& text, const UndoStep& step) {
    CourseFile file = CourseFile::parse(text);
    Built built = std::make_shared<const BuiltCourse>(BuiltCourse::of(file.course, m_models, m_latest.get()));
    const auto* wanted = std::any_cast<CourseSelection>(&step.selection);
    CourseSelection selection = fittedTo(file.course, wanted ? *wanted : m_selection);
    Change change{Change::Shown};
    change.parts.setFlag(Change::Selection, selection != m_selection);
    if (!m_models.cover(file.course))
        loadModels(file.course);

    m_file = std::move(file);
    m_built = m_latest = std::move(built);
    m_preview.reset();
    m_selection = std::move(selection);
    return change;
}

Change CourseDocument::rereadOtherFiles() {
    loadModels(course());
    return {};
}

void CourseDocument::loadModels(const Course& course) {
    m_loading.start(
        [course, in = folder(), snapshot = files(), cache = m_cache, before = m_models](const std::stop_token& stop) {
            return Models::load(course, in, snapshot, *cache, before, stop);
        },
        [this](Models models) {
            m_models = std::move(models);
            m_built = m_latest =
                std::make_shared<const BuiltCourse>(BuiltCourse::of(m_file.course, m_models, m_built.get()));
            if (!hasModels())
                loadModels(m_file.course);
            recheck();
            announce({Change::Shown});
        });
}

Document::Checker CourseDocument::checker() const {
    // Until the models are read, all that stands on one would seem to have no ground.
    if (!hasModels())
        return [problems = m_file.problems](const std::stop_token&) { return problems; };
    return [file = m_file, models = m_models, built = m_built, constants = m_constants](const std::stop_token& stop) {
        return checkCourse(file, models, *built, constants, stop);
    };
}

QStringList CourseDocument::dependencies() const {
    QStringList paths;
    for (const Part& part : course().parts) {
        const LoadedModel* model = m_models.of(part);
        paths << pathOfFile(part, folder(), files()) << (model ? model->paths : QStringList());
    }
    paths.removeDuplicates();
    paths.removeAll(QString());
    return paths.mid(0, limits::kFilesFollowed);
}

void CourseDocument::store(const QString& stepName, const Course& course, const CourseSelection& selection,
                           const QString& field) {
    const Result<Edits> edits = changeCourse(m_file, course);
    if (edits)
        apply({.name = stepName, .edits = *edits, .field = field, .selection = selection});
    endPreview();
    if (!edits)
        emit refused(edits.error());
}

void CourseDocument::change(const QString& stepName, const Alteration& alter, const QString& field) {
    Course wanted = course();
    CourseSelection selection = m_selection;
    alter(wanted, selection);
    store(stepName, carried(*m_built, std::move(wanted)), selection, field);
}

void CourseDocument::changeSelected(const QString& stepName, const std::function<void(Part&)>& alter,
                                    const QString& field) {
    const auto alterEach = [&](Course& wanted, const CourseSelection& selection) {
        for (const int part : selection.parts)
            alter(wanted.parts[part]);
    };
    change(stepName, alterEach, field);
}

void CourseDocument::rearrange(const QString& stepName, const Alteration& alter) {
    Course wanted = course();
    CourseSelection selection = m_selection;
    alter(wanted, selection);
    store(stepName, wanted, selection, {});
}

void CourseDocument::showCourse(Course course) {
    m_preview = m_latest = std::make_shared<const BuiltCourse>(
        BuiltCourse::of(carried(*m_built, std::move(course)), m_models, m_latest.get()));
    announce({Change::Shown});
}

void CourseDocument::previewPart(int index, const Part& part) {
    if (part == shown().parts[index].part)
        return;
    Course wanted = course();
    wanted.parts[index] = part;
    showCourse(std::move(wanted));
}

void CourseDocument::endPreview() {
    if (std::exchange(m_preview, nullptr))
        announce({Change::Shown});
}

void CourseDocument::select(const CourseSelection& selection) {
    const CourseSelection fitted = fittedTo(course(), selection);
    if (std::exchange(m_selection, fitted) != fitted)
        announce({Change::Selection});
}

MeshPtr CourseDocument::surfaceWithout(int part) const {
    return m_built->meshOfParts([&](int index) {
        const BuiltPart& other = m_built->parts[index];
        return !other.part.hidden && (part < 0 || (index != part && other.support != part));
    });
}

Indices CourseDocument::itemsAt(const CameraView& view, QPointF pixel) const {
    const std::optional<PickedPart> picked = pickPart(*m_built, view, pixel);
    return picked ? withTheirGroups(course(), {picked->part}) : Indices();
}

Indices CourseDocument::itemsWithin(const CameraView& view, const QRectF& rectangle) const {
    return partsIn(*m_built, view, rectangle);
}

void CourseDocument::widenSelection(const CameraView& view, QPointF pixel) {
    if (const std::optional<PickedPart> picked = pickPart(*m_built, view, pixel))
        selectItems({picked->part});
}

Box CourseDocument::selectionBounds() const {
    if (m_selection.point >= 0)
        return Box::around(shown().parts[m_selection.single()].part.points[m_selection.point].at, 0);
    Box box;
    for (const int part : m_selection.parts)
        box.add(shown().parts[part].ownBounds());
    return box;
}

void CourseDocument::transformSelected(Course& course, const Transformation& transformation) const {
    for (const int part : m_selection.parts) {
        if (!course.parts[part].locked)
            course.parts[part] = transformed(m_built->parts[part], transformation);
    }
}

void CourseDocument::preview(const std::optional<Transformation>& transformation) {
    if (!transformation) {
        endPreview();
        return;
    }
    Course wanted = course();
    transformSelected(wanted, *transformation);
    showCourse(std::move(wanted));
}

void CourseDocument::transform(const QString& stepName, const Transformation& transformation) {
    change(stepName, [&](Course& wanted, CourseSelection&) { transformSelected(wanted, transformation); });
}

} // namespace triptych::bowling
