#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"

#include <random>

namespace triptych::bowling {

class BowlingMonkeyTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random;

    int below(qsizetype end) { return static_cast<int>(m_random() % static_cast<size_t>(end)); }

    void useMouse(QWidget* view) {
        constexpr std::array kButtons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                      Qt::MiddleButton};
        // Near the middle, where the level and the gizmo are.
        const auto somewhere = [&] { return view->rect().center() + QPoint(below(120) - 60, below(100) - 50); };
        const QPoint start = somewhere();
        test::dragMouse(view, {start, below(2) == 0 ? start : somewhere()}, kButtons[below(kButtons.size())],
                        below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void typeJunk(Document& document) {
        const QByteArrayList junk{"", " ", "\n", "9", "-", "e300", ",", "]", "NORM", " location ", " mesh "};
        const qsizetype begin = below(document.text().size() + 1);
        document.apply("Type",
                       {{{begin, std::min(begin + below(3), document.text().size())}, junk[below(junk.size())]}});
    }

    void act(BowlingWindow& window, const QList<QAction*>& actions) {
        switch (below(10)) {
        case 0:
        case 1:
        case 2: return useMouse(&window.viewport());
        case 3: return useMouse(window.find<QWidget>("playView"));
        case 4: return typeJunk(window.document());
        case 5: return below(3) == 0 ? window.document().undoStack().redo() : window.document().undoStack().undo();
        default: actions[below(actions.size())]->trigger();
        }
    }

    static bool modelIsFresh(BowlingWindow& window) {
        const Text& text = window.document().text();
        if (window.document().format().id == "scene")
            return window.sceneDocument().stage().scene == SceneFile::parse(text).scene;
        return facesOf(*window.meshDocument().shown()) == facesOf(Mesh::parse(text));
    }

private slots:
    void randomUseLeavesTheModelTrueAndCanBeUndone_data() {
        QTest::addColumn<bool>("mesh");
        QTest::newRow("scene") << false;
        QTest::newRow("mesh") << true;
    }

    /// TRIPTYCH_MONKEY_STEPS makes a long run, with that number as its seed too.
    void randomUseLeavesTheModelTrueAndCanBeUndone() {
        QFETCH(bool, mesh);
        const int steps = std::max(200, qEnvironmentVariableIntValue("TRIPTYCH_MONKEY_STEPS"));
        m_random.seed(steps);
        BowlingWindow window;
        if (mesh)
            window.openMesh();
        else
            window.openScene();
        const QByteArray first = window.text();
        const QList<QAction*> actions = window.viewport().actions() + window.play().actions();
        for (int step = 0; step < steps; ++step) {
            act(window, actions);
            QCoreApplication::processEvents();
            QVERIFY2(modelIsFresh(window), qPrintable(QString::number(step)));
            // Subdividing and duplicating everything, again and again, would soon fill the memory.
            if (window.document().text().size() > 200'000)
                window.document().undoStack().setIndex(0);
        }
        QVERIFY(window.document().undoStack().count() > 0);
        window.document().undoStack().setIndex(0);
        QCOMPARE(window.text(), first);
    }
};

TRIPTYCH_TEST(BowlingMonkeyTest)

} // namespace triptych::bowling

#include "monkey_test.moc"
