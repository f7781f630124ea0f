#pragma once

#include "core/bowling/course/building/built_course.h"
#include "core/bowling/course/model/course_file.h"
#include "core/bowling/play/constants.h"
#include "editor/bowling/viewport/selectable.h"
#include "editor/shell/document/document.h"

namespace triptych::bowling {

/// The selected parts of a course. If there is just one, one of its points may be selected too.
struct CourseSelection {
    Indices parts;
    int point = -1;

    /// Returns the only selected part, or -1.
    int single() const { return parts.size() == 1 ? parts.front() : -1; }
    bool operator==(const CourseSelection&) const = default;
};

/// An open course, with its models, its built parts and its selection.
class CourseDocument : public Document, public Selectable {
    Q_OBJECT

public:
    using Built = std::shared_ptr<const BuiltCourse>;
    /// Changes a copy of the course. It may also say what is selected afterwards.
    using Alteration = std::function<void(Course&, CourseSelection&)>;
    struct Parsed {
        CourseFile file;
        Built built;
    };

    static Parsed parse(const Text& text);
    CourseDocument(DocumentSetup setup, Parsed parsed);

    const CourseFile& file() const { return m_file; }
    const Course& course() const { return m_file.course; }
    /// Returns the course of the text, built.
    const BuiltCourse& built() const { return *m_built; }
    /// Returns the course as it is shown, which during a drag is as the drag would leave it.
    const BuiltCourse& shown() const { return m_preview ? *m_preview : *m_built; }
    /// Returns whether the job that reads the course's models has answered for all of them.
    bool hasModels() const { return m_models.cover(course()); }
    /// Sets the physics that the checks use, and checks again if it has changed.
    void setConstants(const Constants& constants);

    /// Does what `alter` does, as one step of the undo stack, or sends `refused`. What stands on a changed part goes
    /// along with it. Steps in a row with the same `field` become one.
    void change(const QString& stepName, const Alteration& alter, const QString& field = {});
    /// Does the same to each selected part.
    void changeSelected(const QString& stepName, const std::function<void(Part&)>& alter, const QString& field = {});
    /// Does what `alter` does, which may remove parts or change their order, and moves nothing else.
    void rearrange(const QString& stepName, const Alteration& alter);
    /// Shows the course as change() would leave it if it gave a part this value. The text stays as it is.
    void previewPart(int index, const Part& part);
    /// Shows the course of the text again.
    void endPreview();

    const CourseSelection& selection() const { return m_selection; }
    void select(const CourseSelection& selection);
    /// Returns the faces of all parts that are in sight, but for this one and what stands on it.
    MeshPtr surfaceWithout(int part) const;

    Indices itemsAt(const CameraView& view, QPointF pixel) const override;
    Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const override;
    const Indices& selectedItems() const override { return m_selection.parts; }
    void selectItems(const Indices& items) override { select({items}); }
    /// Selects the part under the pixel alone, though it be in a group.
    void widenSelection(const CameraView& view, QPointF pixel) override;
    Box selectionBounds() const override;
    void preview(const std::optional<Transformation>& transformation) override;
    void transform(const QString& stepName, const Transformation& transformation) override;

signals:
    /// A change was not made.
    void refused(const QString& why);

protected:
    /// A step's selection is a CourseSelection.
    Change reparse(const Text& text, const UndoStep& step) override;
    Checker checker() const override;
    QStringList dependencies() const override;
    Change rereadOtherFiles() override;

private:
    void loadModels(const Course& course);
    void showCourse(Course course);
    void store(const QString& stepName, const Course& course, const CourseSelection& selection, const QString& field);
    void transformSelected(Course& course, const Transformation& transformation) const;

    CourseFile m_file;
    Models m_models;
    Built m_built;
    Built m_preview;
    Built m_latest; ///< This is the last that was built, whose faces the next build takes over where it can.
    CourseSelection m_selection;
    Constants m_constants;
    std::shared_ptr<MeshCache> m_cache;
    /// This is not one of the document's jobs, which pause in play mode, since play needs the models too.
    Job m_loading{Priority::Display};
};

} // namespace triptych::bowling
