#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QStackedLayout;
class QToolBar;

namespace triptych {

class LevelPicker;
class LevelSet;
class PlayFooter;
class PlayPane;

/// What play mode shows: a slim bar, under it the pane or the picker, and a footer.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    /// What its buttons and keys do.
    struct Commands {
        std::function<void()> leave;
        std::function<void(int by)> step;
        /// This goes on after a win.
        std::function<void()> playOn;
        std::function<void(int index)> goTo;
        std::function<void()> toggleFullScreen;
    };

    explicit PlayScreen(Commands commands);

    /// Names the set that is played or, with none, the level that is played by itself.
    void showSet(const LevelSet* set, const QString& title);
    /// Takes the pane as its child and gives it the focus, or with none shows why. The pane before is let go, and must
    /// be given another parent.
    void showPane(PlayPane* pane, const QString& whyNot);
    void showPicker(bool shown);
    /// Says something in the footer for a few seconds.
    void tell(const QString& message);

private:
    QWidget* makeBar();
    QToolBar* makeLevelBar();
    QToolBar* makeGameBar();
    void addKeys();
    void refresh();
    bool isPicking() const;

    Commands m_commands;
    const LevelSet* m_set = nullptr;
    PlayPane* m_pane = nullptr;
    QStackedLayout* m_pages;
    QLabel* m_absence;
    LevelPicker* m_picker;
    PlayFooter* m_footer;
    QLabel* m_place;
    QLabel* m_title;
    QLabel* m_score;
    QLabel* m_best;
    QToolBar* m_featured;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
    QAction* m_pick = nullptr;
    QAction* m_takeBack = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_playOn = nullptr;
};

} // namespace triptych
