#pragma once

#include "editor/colorban/play/play_view.h"
#include "editor/play/play_pane.h"

class QLabel;
class QSlider;

namespace triptych::colorban {

class KeyChoice;

/// Colorban's play-test: the view, the timeline of its moves, the counts, and what the dress says of the game.
class BoardPlayPane : public PlayPane {
    Q_OBJECT

public:
    BoardPlayPane(Editor& editor, CollectionDocument& document);

    PlayDriver& driver() const { return *m_driver; }
    /// Puts an action in the bar, after the pane's own.
    void addBarAction(QAction* action);

protected:
    void takeBack() override { m_driver->seek(m_driver->test().place() - 1); }
    void restart() override { m_driver->seek(0); }
    void playAgain() override { m_driver->seek(m_driver->test().place() + 1); }
    bool cancelGesture() override { return m_view->cancelDrag(); }
    QString hint() const override;

private:
    void addTimelineActions();
    void addReadouts();
    void listPlaypaths();
    void refresh();
    QString standingText() const;

    CollectionDocument& m_document;
    PlayDriver* m_driver;
    PlayView* m_view;
    KeyChoice* m_playpaths;
    QSlider* m_timeline;
    QLabel* m_counts;
    QLabel* m_notice;
    QAction* m_run = nullptr;
    QAction* m_more = nullptr;
    QList<QAction*> m_needPast;
    QList<QAction*> m_needFuture;
};

} // namespace triptych::colorban
