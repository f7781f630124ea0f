#include "core/colorban/library/level_query.h"
#include "tests/core/colorban/authoring/snapshots.h"

namespace triptych::colorban {

using namespace fixtures;

class LevelQueryTest : public QObject {
    Q_OBJECT

    using Maps = std::vector<int>;

    static CollectionSnapshot levels() {
        return snapshotOf("Author: Moe\n\n"
                          "#######\n#@$  .#\n#######\nTitle: Room 10\nSolution: RRR\n\n"
                          "########\n#.$@ $.#\n########\nTitle: room 9\nAuthor: Zed\n\n"
                          "########\n#@   $.#\n########\nAuthor: Abe\nSolution: rlrrrR\n\nSolution: rrrR\n\n"
                          "#####\n#@$.#\n#####\nTitle: Attic\nSolution: l\n");
    }

    static Maps listed(const LevelQuery& query) {
        const CollectionSnapshot snapshot = levels();
        return listLevels(snapshot.collection(), Survey(snapshot), query);
    }

private slots:
    void itSortsByEachKeyWithTheUnknownLast() {
        QCOMPARE(listed({.sortKey = SortKey::Title}), (Maps{3, 1, 0, 2}));
        QCOMPARE(listed({.sortKey = SortKey::Author}), (Maps{2, 0, 3, 1}));
        QCOMPARE(listed({.sortKey = SortKey::Size}), (Maps{3, 0, 1, 2}));
        QCOMPARE(listed({.sortKey = SortKey::Boxes}), (Maps{0, 2, 3, 1}));
        QCOMPARE(listed({.sortKey = SortKey::Solved}), (Maps{0, 2, 1, 3}));
        QCOMPARE(listed({.sortKey = SortKey::Moves}), (Maps{0, 2, 1, 3}));
        QCOMPARE(listed({.sortKey = SortKey::Pushes}), (Maps{2, 0, 1, 3}));
        QCOMPARE(listed({.sortKey = SortKey::Moves, .descending = true}), (Maps{2, 0, 1, 3}));
    }

    void itFiltersByEachField() {
        QCOMPARE(listed({.words = {"ROOM", "moe"}}), Maps{0});
        QCOMPARE(listed({.filter = {.title = "room"}}), (Maps{0, 1}));
        QCOMPARE(listed({.filter = {.author = "moe"}}), (Maps{0, 3}));
        QCOMPARE(listed({.filter = {.solved = false}}), (Maps{1, 3}));
        QCOMPARE(listed({.filter = {.width = {6, 7}}}), Maps{0});
        QCOMPARE(listed({.filter = {.height = {4}}}), Maps{});
        QCOMPARE(listed({.filter = {.boxes = {2}}}), Maps{1});
        QCOMPARE(listed({.filter = {.moves = {4, 4}}}), Maps{2});
        QCOMPARE(listed({.filter = {.pushes = {0, 2}}}), Maps{2});
    }

    void hiddenLevelsStayInPlaceWhenTheOrderIsApplied() { QCOMPARE(orderOfList({4, 0, 2}, 5), (Maps{4, 1, 0, 3, 2})); }

    void aLaterSurveyFollowsAnEdit() {
        const CollectionSnapshot before = levels();
        const CollectionSnapshot now = after(before, Edits{{{0, 0}, "#@$$..#\n\n"}});
        const Survey survey(now, Survey(before));
        QCOMPARE(survey.factsAt(now.collection(), 0)->boxes, 2);
        QCOMPARE(survey.factsAt(now.collection(), 1)->fewestMoves.value().moves, 3);
    }
};

TRIPTYCH_TEST(LevelQueryTest)

} // namespace triptych::colorban

#include "level_query_test.moc"
