#include "core/bowling/checks/checks.h"
#include "core/bowling/play/verdict.h"
#include "core/bowling/scene/scene_edits.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class ThrowSearchTest : public QObject {
    Q_OBJECT

    static LoadedScene withPinBehindWall() {
        using fixtures::operator+;
        const Faces ground = fixtures::floorOf(8, 20, 4) + fixtures::boxAt({0, 6, 0}, {8, 1, 30});
        return fixtures::loadedSceneOf(ground, {{{0, -8, 1}, 1, 6}, {{1, -2, 0.5}, 0.5}, {{0, 8, 0.5}, 0.5}});
    }

    static PlayableScene withPinsFarApart() {
        return *PlayableScene::of(
            fixtures::loadedSceneOf(fixtures::floorOf(12, 12, 4),
                                    {{{0, -5, 1}, 1, 6}, {{-4, 4, 0.5}, 0.5}, {{4, 4, 0.5}, 0.5}}),
            {});
    }

private slots:
    void aPinBehindAHighWallIsNotReached() {
        const LoadedScene loaded = withPinBehindWall();
        const Findings findings = searchThrows(*PlayableScene::of(loaded, {}), {.throws = 40});
        QCOMPARE(findings.unreached, Indices{2});
        QCOMPARE(findings.best().pinsDown, 1);
        QVERIFY(summaryOf(findings).contains("none found"));
        const Problems problems = checkFindings(SceneFile::parse(Text(writeScene(loaded.scene))), findings);
        QCOMPARE(test::codes(problems), {"unreached-pin"});
        QCOMPARE(problems[0].place.item, 2);
    }

    void theThrowsThatAreSaidToClearDo() {
        const Findings findings = searchThrows(withPinsFarApart(), {.throws = 40});
        QCOMPARE(findings.clearing.size(), 2U);
        Match match(withPinsFarApart());
        match.settle();
        for (const Vec2& velocity : findings.clearing) {
            QVERIFY(!match.isCleared());
            match.throwBall(velocity);
            match.run(20);
        }
        QVERIFY(match.isCleared());
    }

    void aNearPinHasAWiderWindowThanAFarOne() {
        const auto windowAt = [](double y) {
            const LoadedScene loaded =
                fixtures::loadedSceneOf(fixtures::floorOf(6, 40, 2), {{{0, -18, 1}, 1, 6}, {{0, y, 0.5}, 0.5}});
            return searchThrows(*PlayableScene::of(loaded, {}), {.throws = 40}).windowDegrees;
        };
        QVERIFY(windowAt(-12) > 2 * windowAt(18));
    }

    void threadsDoNotChangeTheResultAndTheSeedDoes() {
        const Findings one = searchThrows(withPinsFarApart(), {7, 40, 1});
        const Findings three = searchThrows(withPinsFarApart(), {7, 40, 3});
        QCOMPARE(three.throwsTried, one.throwsTried);
        QCOMPARE(three.clearing, one.clearing);
        QVERIFY(std::ranges::equal(three.map.cells, one.map.cells, {}, &Throw::pinsDown, &Throw::pinsDown));
        QVERIFY(searchThrows(withPinsFarApart(), {8, 40, 1}).clearing != one.clearing);
    }

    void noThrowIsCountedOnceTheTimeIsUp() {
        const Findings findings = searchThrows(withPinsFarApart(), {.deadline = QDeadlineTimer(0)});
        QCOMPARE(findings.throwsTried, 0);
        QVERIFY(findings.unreached.empty());
        QVERIFY(!findings.complete);
    }

    void itAnswersAfterOneThrowAndCanBeStopped() {
        std::stop_source stop;
        const Findings findings =
            searchThrows(withPinsFarApart(), {}, stop.get_token(), [&](const Findings&) { stop.request_stop(); });
        QCOMPARE(findings.throwsTried, 1);
        QVERIFY(!findings.complete);
    }
};

TRIPTYCH_TEST(ThrowSearchTest)

} // namespace triptych::bowling

#include "throw_search_test.moc"
