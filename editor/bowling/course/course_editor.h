#pragma once

#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/viewport/viewport_editor.h"

namespace triptych::bowling {

class CourseOutline;
class SceneTrial;

/// The tab of a .course file: its viewport, the parts to add, their outline, their options, the play-test and the
/// judge.
class CourseEditor : public ViewportEditor {
    Q_OBJECT

public:
    CourseEditor(CourseDocument& document, Host& host);

    Box bounds() const override;
    std::vector<Vec3> outline() const override;
    MeshPtr surface() const override { return m_document.shown().loaded.world(); }
    void compose(Frame& frame) const override;
    std::vector<Destination> destinations() override;
    void arrangePanels() override;
    /// Builds the game's files. After a save into another folder, it first makes the course name its models from there.
    void afterSave() override;

protected:
    void reveal(const Problem& problem) override;
    void followSource(qsizetype offset) override;

private:
    QList<QAction*> addPartTools();
    void addEditActions();
    void addCourseMenu();
    void addPanels(const QList<QAction*>& partTools);
    void followCourse();
    void publishFindings();
    /// Returns the files of the list that has this course's scene, in their order, or none.
    QStringList levelSet() const;

    CourseDocument& m_document;
    CourseOutline* m_outline;
    SceneTrial* m_trial;
    QDockWidget* m_partsDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QAction* m_collision = nullptr;
    QAction* m_lowerBound = nullptr;
    QString m_folderOfNames; ///< The names of the models count from this folder.
    bool m_isBuilt = false;  ///< The last save has built the game's files.
    bool m_framed = false;
    bool m_followingSource = false;
};

} // namespace triptych::bowling
