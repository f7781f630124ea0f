#include "editor/colorban/suggesting/cell_locker.h"
#include "editor/colorban/suggesting/live_suggestions.h"
#include "tests/editor/colorban/window/collection_window.h"
#include "tests/support/waiting.h"

namespace triptych::colorban {

class SuggestingTest : public QObject {
    Q_OBJECT

    using State = LiveSuggestions::State;
    static constexpr const char* kWinnable = "#######\n#  .  #\n# $#$ #\n#  @ .#\n#     #\n#######\n";

    static bool finishes(const LiveSuggestions& live) {
        return QTest::qWaitFor([&] { return live.state() == State::Finished; }, 60'000);
    }

private slots:
    void pointingPreviewsAndAClickIsOneStep() {
        CollectionWindow window(kWinnable);
        const LiveSuggestions& live = *window.find<LiveSuggestions>();
        window.press(Qt::Key_F4);
        QVERIFY(finishes(live));
        auto* list = window.find<QListWidget>("suggestions.list");
        QVERIFY(list->item(0)->text().contains("(+"));
        const Board before = window.board();
        const Board best = live.found().best.front().board;

        const QPoint first = list->visualItemRect(list->item(0)).center();
        QMouseEvent move(QEvent::MouseMove, first, list->viewport()->mapToGlobal(first), {}, {}, {});
        QApplication::sendEvent(list->viewport(), &move);
        QVERIFY(window.collection().shownBoard() == best);
        QVERIFY(window.board() == before);
        QCOMPARE(live.state(), State::Finished);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(list->viewport(), &leave);
        QVERIFY(window.collection().shownBoard() == before);

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, first);
        QVERIFY(window.board() == best);
        QCOMPARE(window.document().undoStack().count(), 1);
        window.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(window.text(), kWinnable);
    }

    void theKeyboardMendsALostMap() {
        CollectionWindow window("#######\n#$    #\n#     #\n# @ . #\n#     #\n#######\n");
        const LiveSuggestions& live = *window.find<LiveSuggestions>();
        window.press(Qt::Key_F4);
        QVERIFY(finishes(live));
        QCOMPARE(window.find<QComboBox>("suggestions.want")->currentText(), "Make it winnable");
        const Board second = live.found().best.at(1).board;
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Down);
        QVERIFY(window.collection().shownBoard() == second);
        window.press(Qt::Key_Return);
        QVERIFY(window.board() == second);
        QVERIFY(finishes(live));
        QCOMPARE(live.found().want, Want::Harder);
    }

    void aQuickDragLocksTheCellsOnItsWay() {
        CollectionWindow window(kWinnable);
        window.press(Qt::Key_F4);
        QVERIFY(finishes(*window.find<LiveSuggestions>()));
        window.find<QAbstractButton>("suggestions.lock")->click();
        window.drag({{1, 1}, {4, 1}});
        QVERIFY(window.find<CellLocker>()->locked() == Selection(QRect(1, 1, 4, 1)));
    }

    void locksAndTheOverlayShowOnTheCanvas() {
        CollectionWindow window(kWinnable);
        const LiveSuggestions& live = *window.find<LiveSuggestions>();
        window.press(Qt::Key_F4);
        QVERIFY(finishes(live));
        const QPoint changed = live.found().best.front().cells.front();
        const QPoint floor = live.found().walls.front().cell;
        const QColor bare = window.colourAt(floor);
        window.find<QAbstractButton>("suggestions.walls")->click();
        QVERIFY(window.colourAt(floor) != bare);
        QVERIFY(window.find<QWidget>("suggestions.legend")->isVisible());

        window.find<QAbstractButton>("suggestions.lock")->click();
        window.click(changed);
        window.press(Qt::Key_Escape);
        QVERIFY(!window.find<QAbstractButton>("suggestions.lock")->isChecked());
        QVERIFY(window.find<CellLocker>()->locked() == Selection(QRect(changed, changed)));
        QCOMPARE(window.text(), kWinnable);
        QVERIFY(finishes(live));
        QVERIFY(!live.found().best.empty());
        for (const Suggestion& suggestion : live.found().best)
            QCOMPARE(std::ranges::count(suggestion.cells, changed), 0);
    }

    void nothingRunsUnlessItIsLookedAt() {
        CollectionWindow window(kWinnable);
        const LiveSuggestions& live = *window.find<LiveSuggestions>();
        const auto tried = [&] { return live.found().tried; };
        QVERIFY(test::comesToRest(tried));
        QVERIFY(!live.hasBegun());

        window.press(Qt::Key_F4);
        auto* improve = window.find<QAbstractButton>("suggestions.improve");
        improve->click();
        QTRY_VERIFY(!live.found().best.empty());
        window.press(Qt::Key_F5);
        QVERIFY(test::comesToRest(tried));
        const int paused = tried();
        window.press(Qt::Key_F4);
        QTRY_VERIFY(tried() > paused);

        improve->click();
        QCOMPARE(live.state(), State::Finished);
        QVERIFY(window.find<QListWidget>("suggestions.list")->count() > 0);
        QCOMPARE(window.text(), kWinnable);
    }
};

TRIPTYCH_TEST(SuggestingTest)

} // namespace triptych::colorban

#include "suggesting_test.moc"
