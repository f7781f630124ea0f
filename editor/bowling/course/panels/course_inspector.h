#pragma once

#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/course/panels/option_page.h"

#include <map>

class QLabel;
class QVBoxLayout;

namespace triptych::bowling {

/// Asks for a mesh or a model, and returns the name by which the course reaches it, or none for Cancel.
std::optional<QString> askForModel(QWidget* parent, const CourseDocument& document);

/// The pages of options: of the selected point and part, or of the course when nothing is selected. With several parts
/// selected it shows the first, and changes all of that kind.
class CourseInspector : public QWidget {
    Q_OBJECT

public:
    explicit CourseInspector(CourseDocument& document);

private:
    void refresh();
    QWidget* presentCourse();
    QWidget* presentPart(const BuiltPart& built);
    QWidget* presentPoint(const BuiltPart& built, int point);
    void changePart(PartKind kind, const Option<Part>& option, const OptionValue& value);
    void changePoint(const Option<PathPoint>& option, const OptionValue& value);
    QString fieldName(const QString& key) const;

    CourseDocument& m_document;
    QVBoxLayout* m_column;
    QLabel* m_pointHeading;
    QLabel* m_heading;
    /// Each page is made when it is first needed.
    OptionPage<Course>* m_coursePage = nullptr;
    std::map<PartKind, OptionPage<Part>*> m_partPages;
    std::map<PartKind, OptionPage<PathPoint>*> m_pointPages;
    QList<QWidget*> m_shownPages;
};

} // namespace triptych::bowling
