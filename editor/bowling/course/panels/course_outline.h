#pragma once

#include "editor/bowling/course/document/course_document.h"

#include <QTreeWidget>

namespace triptych::bowling {

/// Lists a course's parts under their groups. A name can be typed over, and two icons beside it hide and lock.
class CourseOutline : public QTreeWidget {
    Q_OBJECT

public:
    explicit CourseOutline(CourseDocument& document);

    /// Lets the user type over the name of the selected part, or of the selected group.
    void renameSelected();

private:
    /// All that the list shows of a part.
    struct Row {
        PartKind kind = PartKind::Unknown;
        QString title;
        QString group;
        bool hidden = false;
        bool locked = false;

        bool operator==(const Row&) const = default;
    };

    void followCourse();
    void fill();
    void decorate(QTreeWidgetItem* item, const Row& row);
    void followSelection();
    void selectInDocument();
    Indices partsOf(const QTreeWidgetItem* item) const;
    void changeParts(const QString& stepName, const Indices& parts, const std::function<void(Part&)>& alter);
    void rename(QTreeWidgetItem* item);
    void toggle(QTreeWidgetItem* item, int column);

    CourseDocument& m_document;
    std::vector<Row> m_rows;
    bool m_following = false;
};

} // namespace triptych::bowling
