#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class GameEditsTest : public QObject {
    Q_OBJECT

    static constexpr Breed kHero{Race::Hero, 1};
    static constexpr Breed kOtherBox{Race::Box, 2};

    static CollectionSnapshot flocks() {
        return snapshotOf("/{\n  // Mine.\n  \"collection\": {\"akey\": \"flocks\"}\n/}\n" +
                          colorbanMap("a A 1 b B 2"));
    }

private slots:
    void aChangeToABuiltInGameDerivesOne() {
        const CollectionSnapshot before = flocks();
        const CollectionSnapshot snapshot =
            after(before, setRule(before, siteOf(before), kHero, kOtherBox, Interaction::Swap));
        Game expected = builtInGame("flocks");
        expected.entry(kHero, kOtherBox) = Interaction::Swap;
        QVERIFY(playAlike(expected, snapshot.level(0).game));
        QCOMPARE(snapshot.level(0).game.key, "flocks_variant");
        QCOMPARE(dressListOf(snapshot, siteOf(snapshot)).shown().text("skin_key"),
                 dressListOf(before, siteOf(before)).shown().text("skin_key"));
        QVERIFY(bytesOf(snapshot).contains("  // Mine.\n"));
        QCOMPARE(problemsOf(snapshot), QStringList{"unsure-rules"});
    }

    void aRuleThatIsSetBackIsNoLongerStated() {
        CollectionSnapshot snapshot = flocks();
        for (const Interaction rule : {Interaction::Swap, Interaction::Block}) {
            snapshot = after(snapshot, setRule(snapshot, siteOf(snapshot), kHero, kOtherBox, rule));
            QCOMPARE(statesRule(snapshot.catalogue(), "flocks_variant", kHero, kOtherBox), rule == Interaction::Swap);
        }
        QVERIFY(playAlike(builtInGame("flocks"), snapshot.level(0).game));
    }

    void aMapWithItsOwnGameChangesAlone() {
        const CollectionSnapshot before =
            snapshotOf(":::map\n:::context_akey=pullpush\n#aA1#\n:::board_end\n" + colorbanMap("#aA1#"));
        const CollectionSnapshot snapshot = after(before, setGameField(before, siteOf(before), "DEEPNESS_LIMIT", 3));
        QCOMPARE(snapshot.level(0).game.deepnessLimit, 3);
        QCOMPARE(snapshot.level(0).game.outcome(kHero, kOtherBox), Interaction::Pull);
        QCOMPARE(snapshot.level(1).game.key, "colorban");
    }

    void aPieceThatTreatsAllAlikeMustFollowTheMatrixFirst() {
        CollectionSnapshot snapshot = flocks();
        constexpr Breed kTarget{Race::Target, 2};
        QVERIFY(!setRule(snapshot, siteOf(snapshot), kHero, kTarget, Interaction::Pass));
        snapshot = after(snapshot, setHabit(snapshot, siteOf(snapshot), kTarget, Interaction::None));
        snapshot = after(snapshot, setRule(snapshot, siteOf(snapshot), kOtherBox, kTarget, Interaction::Pass));
        QCOMPARE(snapshot.level(0).game.outcome(kOtherBox, kTarget), Interaction::Pass);
        QCOMPARE(snapshot.level(0).game.outcome(kHero, kTarget), Interaction::Block);
    }

    void aGameCannotBeItsOwnBase() {
        CollectionSnapshot snapshot = flocks();
        snapshot = after(snapshot, setGameField(snapshot, siteOf(snapshot), "herd_sense", 2));
        QVERIFY(!setGameField(snapshot, siteOf(snapshot), "basekey", "flocks_variant"));
    }
};

TRIPTYCH_TEST(GameEditsTest)

} // namespace triptych::colorban

#include "game_edits_test.moc"
