#include "editor/bowling/course/panels/course_inspector.h"

#include "core/bowling/course/edits/path_edits.h"
#include "core/bowling/course/model/options.h"
#include "core/bowling/exchange/model_format.h"
#include "core/text/paths.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace triptych::bowling {

std::optional<QString> askForModel(QWidget* parent, const CourseDocument& document) {
    const QString path = askFileToOpen(parent, CourseInspector::tr("Choose a File"), document.folder(),
                                       {fileFilter(CourseInspector::tr("3D model"), modelPatterns() << "*.trx")});
    if (path.isEmpty())
        return std::nullopt;
    return document.folder().isEmpty() ? path : pathFromFolder(document.folder(), path);
}

CourseInspector::CourseInspector(CourseDocument& document)
    : m_document(document), m_column(new QVBoxLayout(this)), m_pointHeading(headingLabel({})),
      m_heading(headingLabel({})) {
    m_column->setSpacing(4);
    m_column->addWidget(m_pointHeading);
    m_column->addWidget(m_heading);
    m_column->addStretch(1);
    document.onChange(Change::Text | Change::Selection | Change::OtherFiles, this, &CourseInspector::refresh);
    refresh();
}

void CourseInspector::refresh() {
    const CourseSelection& selection = m_document.selection();
    QList<QWidget*> pages;
    if (selection.parts.empty()) {
        pages << presentCourse();
    } else {
        const BuiltPart& built = m_document.built().parts[selection.parts.front()];
        pages << presentPart(built);
        if (selection.point >= 0)
            pages << presentPoint(built, selection.point);
    }
    m_pointHeading->setVisible(selection.point >= 0);
    for (QWidget* page : std::exchange(m_shownPages, pages))
        page->setVisible(pages.contains(page));
    for (QWidget* page : std::as_const(pages))
        page->show();
    setEnabled(m_document.file().isReadable);
}

QWidget* CourseInspector::presentCourse() {
    if (!m_coursePage) {
        m_coursePage = new OptionPage<Course>(
            courseOptions(), "course", [this](const Option<Course>& option, const OptionValue& value) {
                m_document.change(
                    option.name, [&](Course& course, CourseSelection&) { option.set(course, value); }, option.key);
            });
        m_column->insertWidget(m_column->count() - 1, m_coursePage);
    }
    const Scene& scene = m_document.built().loaded.scene;
    m_heading->setText(tr("Course"));
    m_coursePage->present(m_document.course(), {.camera = scene.camera, .lowerBound = scene.lowerBound});
    return m_coursePage;
}

QWidget* CourseInspector::presentPart(const BuiltPart& built) {
    const PartKind kind = built.part.kind;
    OptionPage<Part>*& page = m_partPages[kind];
    if (!page) {
        page = new OptionPage<Part>(optionsOf(kind), wordOf(kind),
                                    std::bind_front(&CourseInspector::changePart, this, kind),
                                    [this] { return askForModel(this, m_document); });
        m_column->insertWidget(m_column->count() - 1, page);
    }
    const int others = static_cast<int>(m_document.selectedItems().size()) - 1;
    m_heading->setText(others == 0 ? built.part.title()
                                   : tr("%1 and %n more", nullptr, others).arg(built.part.title()));
    const Vec3 place = built.foot() + kUp * (built.part.isBody() ? built.part.radius : 0);
    page->present(built.part, {.at = rounded(place), .facing = snapped(built.turn(), 0.1)});
    return page;
}

QWidget* CourseInspector::presentPoint(const BuiltPart& built, int point) {
    OptionPage<PathPoint>*& page = m_pointPages[built.part.kind];
    if (!page) {
        page = new OptionPage<PathPoint>(pointOptionsOf(built.part.kind), wordOf(built.part.kind) + ".point",
                                         std::bind_front(&CourseInspector::changePoint, this));
        m_column->insertWidget(1, page);
    }
    const double bank = built.path && !built.path->isEmpty() ? built.path->atPoint(point).bank : 0;
    m_pointHeading->setText(tr("Point %1").arg(point + 1));
    page->present(built.part.points[point], {.width = built.part.width, .bank = snapped(bank, 0.1)});
    return page;
}

/// Edits of one field become one step only while the same thing is selected.
QString CourseInspector::fieldName(const QString& key) const {
    const CourseSelection& selection = m_document.selection();
    return key + ' ' + QString::number(qHashRange(selection.parts.begin(), selection.parts.end(), selection.point));
}

void CourseInspector::changePart(PartKind kind, const Option<Part>& option, const OptionValue& value) {
    bool isFirst = true;
    const auto alter = [&](Part& part) {
        // Several parts in one place could not be told apart.
        if (part.kind == kind && (std::exchange(isFirst, false) || option.type != OptionSpec::Type::Place))
            option.set(part, value);
    };
    m_document.changeSelected(option.name, alter, fieldName(option.key));
}

void CourseInspector::changePoint(const Option<PathPoint>& option, const OptionValue& value) {
    const int point = m_document.selection().point;
    const auto alter = [&](Part& part) {
        PathPoint changed = part.points[point];
        option.set(changed, value);
        movePoint(part, point, changed.at);
        part.points[point] = changed;
    };
    if (point >= 0)
        m_document.changeSelected(option.name, alter, fieldName(option.key));
}

} // namespace triptych::bowling
