#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "tests/core/colorban/authoring/settings.h"

namespace triptych::colorban {

using namespace fixtures;

class GameEditsTest : public QObject {
    Q_OBJECT

    static constexpr Breed kHero{Race::Hero, 1};
    static constexpr Breed kOtherBox{Race::Box, 2};

    static Setting flocks() {
        return settingOf("/{\n  // Mine.\n  \"collection\": {\"akey\": \"flocks\"}\n/}\n" + colorbanMap("a A 1 b B 2"));
    }

private slots:
    void aChangeToABuiltInGameDerivesOne() {
        const Setting before = flocks();
        const Setting setting = after(before, setRule(before, siteOf(before), kHero, kOtherBox, Interaction::Swap));
        Game expected = builtInGame("flocks");
        expected.entry(kHero, kOtherBox) = Interaction::Swap;
        QVERIFY(playAlike(expected, setting.level(0).game));
        QCOMPARE(setting.level(0).game.key, "flocks_variant");
        QCOMPARE(wardrobeOf(setting, siteOf(setting)).shown().text("skin_key"),
                 wardrobeOf(before, siteOf(before)).shown().text("skin_key"));
        QVERIFY(bytesOf(setting).contains("  // Mine.\n"));
        QCOMPARE(problemsOf(setting), QStringList{"unsure-rules"});
    }

    void aRuleThatIsSetBackIsNoLongerStated() {
        Setting setting = flocks();
        for (const Interaction rule : {Interaction::Swap, Interaction::Block}) {
            setting = after(setting, setRule(setting, siteOf(setting), kHero, kOtherBox, rule));
            QCOMPARE(statesRule(setting.catalogue(), "flocks_variant", kHero, kOtherBox), rule == Interaction::Swap);
        }
        QVERIFY(playAlike(builtInGame("flocks"), setting.level(0).game));
    }

    void aMapWithItsOwnGameChangesAlone() {
        const Setting before =
            settingOf(":::map\n:::context_akey=pullpush\n#aA1#\n:::board_end\n" + colorbanMap("#aA1#"));
        const Setting setting = after(before, setGameField(before, siteOf(before), "DEEPNESS_LIMIT", 3));
        QCOMPARE(setting.level(0).game.deepnessLimit, 3);
        QCOMPARE(setting.level(0).game.outcome(kHero, kOtherBox), Interaction::Pull);
        QCOMPARE(setting.level(1).game.key, "colorban");
    }

    void aPieceThatTreatsAllAlikeMustFollowTheMatrixFirst() {
        Setting setting = flocks();
        constexpr Breed kTarget{Race::Target, 2};
        QVERIFY(!setRule(setting, siteOf(setting), kHero, kTarget, Interaction::Pass));
        setting = after(setting, setHabit(setting, siteOf(setting), kTarget, Interaction::None));
        setting = after(setting, setRule(setting, siteOf(setting), kOtherBox, kTarget, Interaction::Pass));
        QCOMPARE(setting.level(0).game.outcome(kOtherBox, kTarget), Interaction::Pass);
        QCOMPARE(setting.level(0).game.outcome(kHero, kTarget), Interaction::Block);
    }

    void aGameCannotBeItsOwnBase() {
        Setting setting = flocks();
        setting = after(setting, setGameField(setting, siteOf(setting), "herd_sense", 2));
        QVERIFY(!setGameField(setting, siteOf(setting), "basekey", "flocks_variant"));
    }
};

TRIPTYCH_TEST(GameEditsTest)

} // namespace triptych::colorban

#include "game_edits_test.moc"
