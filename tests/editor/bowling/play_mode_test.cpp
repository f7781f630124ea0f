#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class PlayModeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BowlingWindow> m_window;

    MatchPane* shownPane() {
        for (MatchPane* pane : m_window->window().findChildren<MatchPane*>()) {
            if (pane->isInPlayMode() && pane->session())
                return pane;
        }
        return nullptr;
    }
    Standing standing() { return shownPane() ? shownPane()->standing() : Standing(); }
    void playList() {
        m_window->tabs().openFile(m_window->folder().path("scenelist.txt"));
        m_window->trigger("play.mode");
        QTRY_VERIFY(shownPane());
    }

private slots:
    void init() {
        m_window = std::make_unique<BowlingWindow>();
        m_window->folder().write("scenelist.txt", "numscenes 2 scene a.scene scene b.scene");
        m_window->folder().write("b.scene", m_window->folder().read("a.scene").replace("-0.75, 6", "-3.5, -6"));
    }
    void cleanup() { m_window.reset(); }

    void aListIsPlayedInOrderAndRemembered() {
        playList();
        m_window->press(Qt::Key_Space);
        m_window->press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(standing().ending, "Cleared in 1 throw!", 30'000);
        QCOMPARE(standing().best, "Best: 1 throw");
        m_window->press(Qt::Key_Return);
        QTRY_COMPARE(standing().score, "Pins left 2 · Throws 0");
        QCOMPARE(standing().best, "");

        m_window->press(Qt::Key_Space);
        m_window->press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(standing().score, "Pins left 1 · Throws 1", 30'000);
        m_window->press(Qt::Key_Escape);
        QVERIFY(!shownPane());
        playList();
        QCOMPARE(standing().score, "Pins left 1 · Throws 1");
    }
};

TRIPTYCH_TEST(PlayModeTest)

} // namespace triptych::bowling

#include "play_mode_test.moc"
