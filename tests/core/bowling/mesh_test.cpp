#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/scene/scene_file.h"
#include "core/text/limits.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

#include <random>

namespace triptych::bowling {

class MeshTest : public QObject {
    Q_OBJECT

    static QByteArray squareWith(const char* before, const char* after) {
        return QByteArray(fixtures::kSquare).replace(before, after);
    }

    static bool isSame(const Mesh& first, const Mesh& second) {
        bool same =
            first.faceCount() == second.faceCount() && test::codes(first.problems()) == test::codes(second.problems());
        for (int face = 0; same && face < first.faceCount(); ++face)
            same = first.face(face) == second.face(face) && first.spanOf(face) == second.spanOf(face);
        return same;
    }

private slots:
    void readsFacesOnOneLineOrMany() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        QCOMPARE(test::codes(mesh->problems()), {});
        QCOMPARE(mesh->face(1).points[2], Vec3(-1, 1, 0));
        QCOMPARE(mesh->face(1).colours[0], Colour(40, 50, 60));
        QCOMPARE(facesOf(*fixtures::meshFrom(fixtures::kSquare.simplified())), facesOf(*mesh));
        QCOMPARE(mesh->faceAt(fixtures::kSquare.indexOf("[40")), 1);
    }

    void oneFaultSpoilsOneFaceAtMost_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("whole");
        QTest::newRow("count") << squareWith("numfaces 2", "numfaces 2000000000") << "wrong-count" << 2;
        QTest::newRow("no head") << squareWith("numfaces 2", "") << "missing-keyword" << 2;
        QTest::newRow("colour") << squareWith("30] COORD [1.0, -1", "300] COORD [1.0, -1") << "colour-range" << 2;
        QTest::newRow("inf") << squareWith("-1e0", "inf") << "not-finite" << 1;
        QTest::newRow("cut") << fixtures::kSquare.left(fixtures::kSquare.lastIndexOf("COLOR")) << "incomplete-face"
                             << 1;
        QTest::newRow("junk") << QByteArray(fixtures::kSquare + "end\n") << "unexpected" << 2;
    }

    void oneFaultSpoilsOneFaceAtMost() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        QFETCH(int, whole);
        const MeshPtr mesh = fixtures::meshFrom(bytes);
        const Problems problems = mesh->problems();
        QCOMPARE(test::codes(problems), {code});
        QCOMPARE(std::ssize(facesOf(*mesh)), whole);
        for (const Fix& fix : problems[0].fixes)
            QCOMPARE(test::codes(Mesh::parse(mesh->text().edited(fix.edits())).problems()), {});
    }

    void noBreakSpacesAreNamedAndOneFixMendsThemAll() {
        const auto verify = [](const QByteArray& plain, const std::function<Problems(const Text&)>& problemsOf) {
            const Text pasted(QByteArray(plain).replace(" ", "\u00A0"));
            const Problems problems = problemsOf(pasted);
            QVERIFY(problems.at(0).message.contains("no-break space (U+00A0)"));
            QCOMPARE(problems[0].span.begin, plain.indexOf(' '));
            QCOMPARE(pasted.edited(problems[0].fixes.at(0).edits()).bytes(), plain);
        };
        verify(fixtures::kSquare, [](const Text& text) { return Mesh::parse(text).problems(); });
        verify(fixtures::kScene, [](const Text& text) { return SceneFile::parse(text).problems; });
        verify("numscenes 1\nscene é.scene\n", [](const Text& text) { return SceneList::parse(text).problems; });
    }

    void otherInvisibleCharactersAreNamedToo() {
        const Text pasted(squareWith("COORD", "\uFEFFCOORD"));
        const Problems problems = Mesh::parse(pasted).problems();
        QVERIFY(problems.at(0).message.contains("U+FEFF"));
        QCOMPARE(pasted.edited(problems[0].fixes.at(0).edits()).bytes(), fixtures::kSquare);
    }

    void tooManyFacesAreRefusedUnread() {
        const MeshPtr mesh = fixtures::meshFrom(QByteArray("NORM").repeated(limits::kFaces + 1));
        QCOMPARE(test::codes(mesh->problems()), {"too-many-faces"});
        QCOMPARE(mesh->faceCount(), 0);
    }

    void paintingLeavesEveryCoordinateAsItWasSpelt() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        QCOMPARE(fixtures::after(mesh, {fill(*mesh, {0, 1, 2}, {255, 20, 0})})->text().bytes(),
                 squareWith("10, 20, 30", "255, 20, 0"));
    }

    void flippingTwiceGivesTheSameCorners() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare);
        const MeshPtr once = fixtures::after(mesh, {flip(*mesh, {1})});
        QCOMPARE(once->face(1).normal, -kUp);
        QCOMPARE(fixtures::after(once, {flip(*once, {1})})->text().bytes(), fixtures::kSquare);
    }

    void newFacesFollowTheLayoutOfTheLast() {
        const MeshPtr mesh = fixtures::meshFrom(fixtures::kSquare.simplified());
        const MeshPtr grown = fixtures::after(mesh, {.removed = {1}, .added = {mesh->face(1), mesh->face(0)}});
        QCOMPARE(test::codes(grown->problems()), {});
        QCOMPARE(facesOf(*grown), (Faces{mesh->face(0), mesh->face(1), mesh->face(0)}));
        QVERIFY(!grown->text().bytes().contains('\n'));
    }

    void facesCanBeAddedToAnEmptyFileAndAllRemoved() {
        const MeshPtr grown = fixtures::after(fixtures::meshFrom(""), {.added = fixtures::floorOf(1, 1, 1)});
        QCOMPARE(test::codes(grown->problems()), {});
        QCOMPARE(fixtures::after(grown, {.removed = {0, 1}})->text().bytes().trimmed(), "numfaces 0");
    }

    void anEditReadsAgainOnlyTheRunThatItTouches() {
        const MeshPtr mesh = meshOf(fixtures::floorOf(50, 50, 1));
        const MeshPtr painted = fixtures::after(mesh, {fill(*mesh, {3 * 2500}, Colour(1))});
        QVERIFY(mesh->parts().size() > 4);
        size_t shared = 0;
        for (size_t index = 0; index < mesh->parts().size(); ++index)
            shared += mesh->parts()[index].run == painted->parts()[index].run ? 1 : 0;
        QCOMPARE(shared, mesh->parts().size() - 1);
    }

    void readingAgainEqualsReadingAfresh() {
        const QByteArrayList pieces{"", "NORM", "N", "ORM", " ", "\n", "]", "7", "NORM [0, 0, 1] "};
        std::mt19937 random(5);
        Mesh mesh = *meshOf(fixtures::floorOf(40, 40, 1));
        for (int round = 0; round < 120; ++round) {
            // The ends of runs are where it could go wrong.
            Edits edits;
            for (const Mesh::Part& part : mesh.parts()) {
                const qsizetype begin = std::max<qsizetype>(0, part.offset + static_cast<int>(random() % 12) - 6);
                const Span span{begin, begin + static_cast<int>(random() % 4)};
                if (random() % 2 == 0 && span.end <= mesh.text().size() &&
                    (edits.empty() || edits.back().span.end < begin))
                    edits.push_back({span, pieces[static_cast<int>(random() % pieces.size())]});
            }
            mesh = mesh.reparsed(mesh.text().edited(edits), edits);
            QVERIFY2(isSame(mesh, Mesh::parse(mesh.text())), qPrintable(QString::number(round)));
        }
    }

    void aPickFindsTheNearestFaceOnTheSideAsked() {
        using fixtures::operator+;
        const MeshPtr mesh = meshOf(fixtures::floorOf(40, 40, 1) + fixtures::boxAt({3, 3, 1}, {2, 2, 2}));
        QCOMPARE(mesh->pick({{3, 3, 9}, -kUp})->point, Vec3(3, 3, 3));
        QCOMPARE(mesh->pick({{3, 3, -9}, kUp})->point, Vec3(3, 3, 0));
        QCOMPARE(mesh->pick({{3, 3, -9}, kUp}, Sides::Front)->point, Vec3(3, 3, 1));
        QVERIFY(!mesh->pick({{30, 3, 9}, -kUp}));
    }
};

TRIPTYCH_TEST(MeshTest)

} // namespace triptych::bowling

#include "mesh_test.moc"
