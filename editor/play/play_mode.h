#pragma once

#include "editor/play/level_set.h"

#include <QPointer>

namespace triptych {

class MainWindow;
class PlayPane;
class PlayScreen;
class Tab;

inline const QString kPlayModeId = QStringLiteral("play.mode");
inline const QString kFullScreenId = QStringLiteral("play.fullScreen");

/// Adds the actions that enter play mode to the editor's Play menu, and returns the one for a button.
QAction* addPlayModeActions(Editor& editor);

/// Gives the whole window to an editor's play-test, and goes through the levels of its LevelSet.
class PlayMode : public QObject {
    Q_OBJECT

public:
    enum class Start { AtCurrentLevel, WhereLastPlayed };

    /// Returns the play mode of the host's window, which is made when it is first asked for.
    static PlayMode& of(Host& host);
    ~PlayMode() override;

    MainWindow& window() const { return m_window; }
    bool isOn() const { return m_editor != nullptr; }
    /// Returns the pane that is being played, or null.
    PlayPane* pane() const { return m_pane; }

    /// Begins to play the editor of the current tab. If it has nothing to play, the user is told.
    void enter(Editor& editor, Start start = Start::AtCurrentLevel);
    /// Goes back to the editor, as it was.
    void leave();
    void setFullScreen(bool on);
    /// Plays that level of the set, if there is one.
    void goTo(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit PlayMode(MainWindow& window);

    void makeScreen();
    void step(int by);
    void playOn();
    Result<PlayPane*> paneOfFile(const QString& path);
    void takePane(const Result<PlayPane*>& pane);
    void returnPane();
    QByteArray placeKey() const;

    MainWindow& m_window;
    PlayScreen* m_screen = nullptr;
    Editor* m_editor = nullptr;
    LevelSet* m_set = nullptr;
    PlayPane* m_pane = nullptr;
    /// This holds a level of the set whose file is not open. It is never shown.
    std::unique_ptr<Tab> m_guest;
    std::function<void()> m_wayBack;
    QPointer<QWidget> m_focusBefore;
    bool m_wasFullScreen = false;
};

} // namespace triptych
