#pragma once

#include "editor/colorban/play/progress_keeper.h"
#include "editor/shell/window/editor.h"

class QMenu;

namespace triptych::colorban {

/// The player's actions: bookmarks, the way back from a lost position, the best wins, and their import and export.
class ProgressActions : public QObject {
    Q_OBJECT

public:
    /// The actions' keys work within `pane`.
    ProgressActions(Editor& editor, QWidget& pane, PlayDriver& driver, ProgressKeeper& keeper);

    /// Returns all of them, for the Play menu.
    const QList<QAction*>& actions() const { return m_actions; }
    QAction* rescueAction() const { return m_rescue; }
    QAction* bookmarksAction() const;
    QAction* storeAction() const { return m_store; }
    /// Turns the actions off while the pane shows another game than the driver's.
    void setUsable(bool usable);

private:
    void enable();
    void rescue();
    void addBookmark();
    void listBookmarks();
    void goToBookmark(const QByteArray& moves);
    void watch(Win BestWins::* which);
    void storeWin();
    void importFile();
    void exportFile();

    Editor& m_editor;
    QWidget& m_pane;
    PlayDriver& m_driver;
    ProgressKeeper& m_keeper;
    QMenu* m_bookmarks;
    QAction* m_rescue;
    QAction* m_mark;
    QAction* m_toMark;
    QAction* m_watchMoves;
    QAction* m_watchPushes;
    QAction* m_store;
    QList<QAction*> m_actions;
    bool m_usable = true;
    Job m_rescuing{Priority::Search};
};

} // namespace triptych::colorban
