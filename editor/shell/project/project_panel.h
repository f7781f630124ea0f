#pragma once

#include "editor/shell/project/project_problems.h"
#include "editor/shell/project/project_thumbnails.h"
#include "editor/shell/project/project_view.h"

class QLabel;
class QLineEdit;
class QProgressBar;
class QToolButton;

namespace triptych {

/// Shows one project: a search field, the tree, the problems of the selection, and how far the checks have come.
/// It changes no file.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    /// There is one look for each of the project's formats.
    ProjectPanel(Project& project, std::vector<FormatLook> looks);

    ProjectModel& model() const { return *m_model; }
    ProjectView& view() const { return *m_view; }
    ProjectProblems& problems() const { return *m_problems; }

    /// Draws the pictures again, since a setting that they depend on may have changed.
    void redrawPictures();
    /// Makes this the menu of the tree, and of a button beside the search field.
    void setMenu(QMenu* menu);
    /// Puts the caret into the search field.
    void find();
    /// Clears the filter, and selects the row as soon as there is one.
    void reveal(const LevelAddress& address);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter();
    void refresh();
    QString summary() const;

    Project& m_project;
    ProjectModel* m_model;
    ProjectView* m_view;
    ProjectProblems* m_problems;
    QLineEdit* m_search;
    QAction* m_onlyTrouble;
    QToolButton* m_more;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    /// Findings arrive by the thousand, and are shown a few times a second.
    QTimer m_refresh;
};

} // namespace triptych
