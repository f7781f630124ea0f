#pragma once

#include "core/colorban/solver/search/metric.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/play/play_driver.h"
#include "editor/shell/window/editor.h"

class QLabel;
class QStandardItemModel;
class QTreeView;

namespace triptych::colorban {

class LiveShortener;

/// Lists the current map's stored solutions by name, with their figures. The one that the user chooses goes into the
/// play-test. It has the commands that solve and shorten, by moves or by pushes.
class SolutionsPanel : public Panel {
    Q_OBJECT

public:
    SolutionsPanel(Editor& editor, PlayDriver& driver);

    /// Returns the actions that show the panel, and that shorten, for a menu.
    const QList<QAction*>& menuActions() const { return m_menuActions; }

protected:
    void refresh() override;

private:
    void addShorteningActions();
    QList<QAction*> makeListActions();
    void shortenCurrent(Metric by);
    void shortenAll();
    void rename(int playpath, const QString& title);
    void followDriver();
    void followShortener();

    Editor& m_editor;
    PlayDriver& m_driver;
    LiveShortener* m_shortener;
    QStandardItemModel* m_rows;
    QTreeView* m_view;
    QLabel* m_status;
    QAction* m_stop = nullptr;
    QList<QAction*> m_starters;
    QList<QAction*> m_needOwnRow;
    QList<QAction*> m_menuActions;
    /// The current map's playpath that was chosen when the shortening began, or -1.
    int m_shortened = -1;
    /// The panel is changing the list itself, so that is no choice of the user's.
    bool m_isFollowing = false;
    /// The shortener's last line dates from before an edit, or from another map.
    bool m_isStatusOld = true;
};

} // namespace triptych::colorban
