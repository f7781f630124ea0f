#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/colorban/play/play_view.h"
#include "editor/play/play_pane.h"

class QLabel;

namespace triptych::colorban {

class DesignActions;
class ProgressActions;
class ProgressKeeper;
class Timeline;

/// Colorban's play-test: the view, the timeline of its moves, the counts, and what the dress says of the game.
class BoardPlayPane : public PlayPane {
    Q_OBJECT

public:
    BoardPlayPane(Editor& editor, CollectionDocument& document);

    PlayDriver& driver() const { return *m_driver; }
    /// Returns the game that the view shows, which is not driver() while the map is designed backward.
    BoardDriver& shownDriver() const;
    /// Puts an action in the bar, after the pane's own. Play mode has a button for it too.
    void addBarAction(QAction* action);

    void takeBack() override { shownDriver().seek(shownDriver().place() - 1); }
    void restart() override { shownDriver().seek(0); }
    QString hint() const override;

protected:
    void playAgain() override { shownDriver().seek(shownDriver().place() + 1); }
    bool cancelGesture() override { return m_view->cancelDrag(); }

private:
    void addTimelineActions();
    void addMenus();
    void addReadouts();
    void followPlayMode(bool on);
    void followDirection();
    void refresh();
    Notice standingNotice() const;
    Standing standingNow() const;

    CollectionDocument& m_document;
    PlayDriver* m_driver;
    ProgressKeeper* m_keeper;
    ProgressActions* m_progress;
    DesignActions* m_design;
    PlayView* m_view;
    Timeline* m_timeline = nullptr;
    QWidget* m_readouts;
    QLabel* m_counts;
    QLabel* m_notice;
    QAction* m_run = nullptr;
    QAction* m_more = nullptr;
    QList<QAction*> m_needPast;
    QList<QAction*> m_needFuture;
};

} // namespace triptych::colorban
