#include "core/colorban/writer/map_edits.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class NoteEditsTest : public QObject {
    Q_OBJECT

    static QByteArrayList samples() {
        return {"One\n#@#\n\nTwo\n#@ #\n\n; Three\n#@  #",
                "#@#\r\n; One\r\n\r\n#@ #\r\n; Two\r\n\r\n#@  #\r\n; Three\r\n",
                "Header\ntext\n\n#@#\n\n#@ #\nTitle: Two\n\n#@  #\nTitle: Three\n\nA last note\n",
                "One\n#@#\n" + colorbanMap("#@-#", ":::title=Two\n:::playpath\nr\n") +
                    ":::map=k\n#@--#\n:::board_end\n:::title=Three"};
    }

private slots:
    void aTitleStaysText() {
        for (const QByteArray& sample : samples()) {
            const Collection before = parsed(sample);
            for (const QString title : {"Plain", "", "####", "rr", ":::map", "Author: Me", "a\n:::map\n#@#", "; x",
                                        "Comment:", "back\\n", "/{"}) {
                for (int index = 0; index < before.size(); ++index) {
                    const Collection after = before.edited(setCredit(before, index, "title", title));
                    QStringList expected = titlesOf(before);
                    expected[index] = before.map(index).isPlain() ? title.simplified() : title;
                    QCOMPARE(titlesOf(after), expected);
                    QCOMPARE(boardAt(after, index), boardAt(before, index));
                }
            }
        }
    }

    void notesComeAndGoWithoutTouchingTitles() {
        for (const QByteArray& sample : samples()) {
            for (int index = 0; index < 3; ++index) {
                Collection now = parsed(sample);
                const int playpath = static_cast<int>(now.map(index).playpaths.size());
                now = now.edited(setPlaypath(now, index, playpath, {"Mine", "lr", Counts{2, 0, 0}}));
                now = now.edited(addDress(now, index, "d", {{"chosen", "true"}}));
                now = now.edited(setCredit(now, index, "author", "Us"));
                QCOMPARE(now.map(index).playpaths.at(playpath).title, "Mine");
                QCOMPARE(now.map(index).playpaths.at(playpath).moves, "lr");
                QCOMPARE(now.map(index).credit("author"), "Us");
                QCOMPARE(test::codes(now.map(index).problems), {});
                QCOMPARE(titlesOf(now), titlesOf(parsed(sample)));
                now = now.edited(removePlaypath(now, index, playpath));
                now = now.edited(removeDress(now, index, 0));
                QCOMPARE(std::ssize(now.map(index).playpaths), playpath);
                QCOMPARE(titlesOf(now), titlesOf(parsed(sample)));
            }
        }
    }

    void mapsKeepTheirTitlesAsTheyMove() {
        for (const QByteArray& sample : samples()) {
            const Collection before = parsed(sample);
            std::vector<int> order = allMapsOf(before);
            while (std::ranges::next_permutation(order).found) {
                const QStringList old = titlesOf(before);
                QCOMPARE(titlesOf(before.edited(arrangeMaps(before, order))),
                         (QStringList{old[order[0]], old[order[1]], old[order[2]]}));
            }
            QCOMPARE(titlesOf(before.edited(removeMaps(before, {1, 0}))), {"Three"});
            QCOMPARE(titlesOf(before.edited(insertMaps(before, 3, before, {2}))), titlesOf(before) << "Three");
            for (const QByteArray& other : samples())
                QCOMPARE(titlesOf(before.edited(insertMaps(before, 3, parsed(other), {0, 1, 2}))),
                         titlesOf(before) + titlesOf(parsed(other)));
        }
    }

    void aCopyGetsAKeyOfItsOwn() {
        const Collection before = parsed(samples().back());
        QCOMPARE(before.edited(insertMaps(before, 3, before, {2})).keyOf(3), "k_2");
    }

    void aSettingMakesAPlainMapAColorbanMap() {
        const Collection before = parsed("T\n#@#\n");
        QCOMPARE(before.edited(setMapSetting(before, 0, "context_akey", "flocks")).text().bytes(),
                 ":::map\n:::context_akey=flocks\n#@#\n:::board_end\n:::title=T\n:::map_end\n");
    }

    void anImageLineIsFoundByItsSymbol() {
        Collection now = parsed(colorbanMap("#a#", ":::dress=d\n:::image=a=old.png\n"));
        now = now.edited(setDressImage(now, 0, 0, "hero_a", "new.png"));
        now = now.edited(setDressDirective(now, 0, 0, "story", "a\nb"));
        now = now.edited(renameDress(now, 0, 0, "e"));
        QCOMPARE(now.text().bytes(),
                 colorbanMap("#a#", ":::dress=e\n:::skin=d\n:::image=hero_a=new.png\n:::story=a\\nb\n"));
    }

    void aCollectionTakesACreditInItsOwnStyle() {
        for (const QByteArray& sample : samples() + QByteArrayList{colorbanMap("#@#")}) {
            const Collection before = parsed(sample);
            const Collection after = before.edited(setCollectionCredit(before, "title", "All").value());
            QCOMPARE(after.credit("title"), "All");
            QCOMPARE(after.envelope()->exists(), !before.map(0).isPlain());
            QCOMPARE(titlesOf(after), titlesOf(before));
        }
    }

    void aReferenceFollowsItsMap() {
        const test::ScratchFolder root;
        const QByteArray text = colorbanMap("#a#") + colorbanMap("#b#") + colorbanMap(":::akey=flocks/:::map_index=1");
        const CollectionSnapshot before(parsed(text),
                                        root.write("def/albums/flocks/collections/default/maps.txt", text));
        const Collection after = before.collection().edited(removeMaps(before.collection(), {0}));
        const Edits mends = mendReferences(before, after, [](int index) { return index - 1; });
        QCOMPARE(before.with(after.edited(mends)).level(1).board, boardOf("#b#"));
    }
};

TRIPTYCH_TEST(NoteEditsTest)

} // namespace triptych::colorban

#include "note_edits_test.moc"
