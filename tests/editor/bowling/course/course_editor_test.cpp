#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/level_set/scene_list.h"
#include "core/bowling/modelling/new_scene.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/play/play_mode.h"
#include "tests/editor/bowling/course/course_window.h"
#include "tests/support/test.h"
#include "tests/support/window/dialog_answer.h"

#include <QCheckBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

namespace triptych::bowling {

class CourseEditorTest : public QObject {
    Q_OBJECT

    static void clickIcon(CourseWindow& window, int row, int column) {
        auto* outline = window.find<QTreeWidget>("outline");
        QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                          outline->visualRect(outline->model()->index(row, column)).center());
    }

private slots:
    void aFieldChangesOnlyItsOwnValue() {
        CourseWindow window;
        window.openCourse();
        window.courseDocument().selectItems({0});
        window.find<QDoubleSpinBox>("track.rails")->stepUp();
        window.find<QDoubleSpinBox>("track.rails")->stepUp();
        QCOMPARE(window.text(), QByteArray(CourseWindow::kLane).replace("\"rails\": 1.5", "\"rails\": 2"));
        QCOMPARE(window.document().undoStack().count(), 1);
    }

    void aBodyThatStopsStandingStaysWhereItIs() {
        CourseWindow window;
        window.openCourse();
        const Scene before = window.shownScene();
        window.courseDocument().selectItems({1});
        window.find<QCheckBox>("ball.at.auto")->click();
        QVERIFY(window.text().contains("[0, -16, 1]"));
        QVERIFY(window.shownScene() == before);
    }

    void savingBuildsTheSceneAndAsksOnlyAfterAChangeByHand() {
        CourseWindow window;
        window.openCourse();
        window.trigger("file.save");
        const QByteArray built = window.folder().read("a.scene");
        QCOMPARE(SceneFile::parse(Text(built)).scene.pinCount(), 10);
        window.folder().write("a.scene", built + '\n');
        const test::DialogAnswer answers({"Cancel", "Replace"});
        window.trigger("file.save");
        QCOMPARE(window.folder().read("a.scene"), built + '\n');
        window.trigger("file.save");
        QCOMPARE(window.folder().read("a.scene"), built);
        QCOMPARE(answers.seen().size(), 2);
    }

    void aCourseSavedInAnotherFolderKeepsItsModels() {
        CourseWindow window;
        window.folder().write("m.obj", "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n");
        QVERIFY(QDir(window.folder().path()).mkdir("other"));
        window.openCourse();
        const test::DialogAnswer answers({window.folder().path("m.obj"), window.folder().path("other/b.course")});
        window.trigger("course.model");
        QCOMPARE(window.part(3).file, "m.obj");
        const QByteArray before = window.text();
        window.trigger("file.saveAs");
        QCOMPARE(window.folder().read("other/b.course"), QByteArray(before).replace("m.obj", "../m.obj"));
        QVERIFY(!window.document().isModified());
        QCOMPARE(SceneFile::parse(Text(window.folder().read("other/b.scene"))).scene.pinCount(), 10);
        window.trigger("file.save");
        QCOMPARE(window.part(3).file, "../m.obj");
    }

    void aLevelSetTakesACourseAndLeadsBackToIt() {
        CourseWindow window;
        window.openCourse();
        window.trigger("scene.addToLevelSet");
        window.openCourse("b lane.course");
        const Editor* course = &window.editor();
        window.trigger("scene.addToLevelSet");
        QCOMPARE(SceneList::parse(window.document().text()).names(), QStringList({"a.scene", "b_lane.scene"}));
        QCOMPARE(window.tabs().count(), 3);
        window.find<QListWidget>("scenes")->setCurrentRow(1);
        window.trigger("list.open");
        QCOMPARE(&window.editor(), course);
        window.trigger(kPlayModeId);
        QCOMPARE(window.find<QLabel>("playMode.place")->text(), "2 of 2");
        QCOMPARE(window.find<QLabel>("playMode.title")->text(), "b lane");
    }

    void aBuiltSceneNamesItsCourse() {
        CourseWindow window;
        window.openCourse();
        window.trigger("scene.addToLevelSet");
        QString message;
        QObject listener;
        connect(&window.tabs(), &Tabs::told, &listener, [&](const QString& told) { message = told; });
        QVERIFY(window.tabs().openFile(window.folder().path("a.scene")));
        QTRY_VERIFY(message.contains("a.course"));
    }

    void aSceneBecomesACourse() {
        CourseWindow window;
        QVERIFY(writeInto(window.folder().path(), newSceneFiles(window.folder().path(), "s.scene")));
        window.tabs().openFile(window.folder().path("s.scene"));
        QTRY_VERIFY(dynamic_cast<SceneDocument&>(window.document()).hasMeshes());
        const test::DialogAnswer answers({window.folder().path("s.course")});
        window.trigger("scene.makeCourse");
        window.waitUntilDrawn();
        QCOMPARE(window.part(0).file, "s.trx");
        QCOMPARE(window.shownScene().pinCount(), 10);
        QCOMPARE(window.problemCodes(), QStringList());
    }

    void aModelFollowsItsFileAndItsMaterials() {
        CourseWindow window;
        const QByteArray model = "mtllib m.mtl\nusemtl a\nv -9 H 9\nv 9 H 9\nv 0 H -9\nf 1 2 3\n";
        window.folder().write("m.mtl", "newmtl a\nKd 1 0 0\n");
        window.folder().write("m.obj", QByteArray(model).replace('H', '0'));
        window.openCourse("a.course", writeCourse({.parts = {{.kind = PartKind::Model, .file = "m.obj"},
                                                             {.kind = PartKind::Ball, .stands = true}}}));
        QCOMPARE(window.problemCodes(), QStringList());
        window.folder().write("m.obj", QByteArray(model).replace('H', "3.0"));
        QTRY_COMPARE(window.shownScene().ball().location.z, 4);
        window.folder().write("m.mtl", "newmtl a\nKd 0 0 1.0\n");
        QTRY_COMPARE(window.courseDocument().shown().loaded.world()->face(0).colours[0], Colour(0, 0, 255));
    }

    void partsAreCopiedToAnotherCourseWithTheirUnknownKeys() {
        CourseWindow window;
        window.openCourse();
        window.trigger("course.selectAll");
        window.trigger("course.copy");
        const Course source = window.courseDocument().course();
        window.openCourse("b.course", writeCourse({}));
        window.trigger("course.paste");
        QVERIFY(window.part(0) == source.parts[0]);
        QCOMPARE(window.shownScene().pinCount(), 10);
        QVERIFY(window.text().contains("\"mine\": 1.50"));
    }

    void theOutlineRenames() {
        CourseWindow window;
        window.openCourse();
        window.courseDocument().selectItems({2});
        window.trigger("course.rename");
        auto* name = window.find<QTreeWidget>("outline")->findChild<QLineEdit*>();
        QTest::keyClicks(name, "<b>Ten & more");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(window.part(2).name, "<b>Ten & more");
    }

    void aHiddenOrLockedPartCannotBeDraggedAndStillPlays_data() {
        QTest::addColumn<int>("column");
        QTest::newRow("hidden") << 1;
        QTest::newRow("locked") << 2;
    }

    void aHiddenOrLockedPartCannotBeDraggedAndStillPlays() {
        QFETCH(int, column);
        CourseWindow window;
        window.openCourse();
        const MeshPtr ground = window.play().session()->match().playable().ground;
        clickIcon(window, 0, column);
        QTRY_VERIFY(column == 1 ? window.part(0).hidden : window.part(0).locked);
        window.drag({0, 0, 0}, {5, 0, 0});
        QCOMPARE(window.part(0).points[1].at, Vec3(0));
        QCOMPARE(window.play().session()->match().playable().ground, ground);
    }

    void aGroupIsClickedAndDuplicatedAsOne() {
        CourseWindow window;
        window.openCourse();
        window.courseDocument().selectItems({0, 2});
        window.trigger("course.group");
        window.courseDocument().selectItems({});
        window.click({0, 10, 0});
        window.trigger("course.duplicate");
        QCOMPARE(window.courseDocument().selectedItems(), (Indices{3, 4}));
        QCOMPARE(window.part(4).group, "Group 2");
        QCOMPARE(window.find<QTreeWidget>("outline")->topLevelItemCount(), 3);
    }

    void aProblemLeadsToItsPoint() {
        CourseWindow window;
        window.openCourse("a.course",
                          QByteArray(CourseWindow::kLane)
                              .replace("[0, 0, 0]}", "[0, 0, 0]}, {\"at\": [2, 2, 0]}, {\"at\": [-3, 3, 0]}"));
        QVERIFY(window.problemCodes().contains("track-folds"));
        window.press(Qt::Key_F8);
        QCOMPARE(window.courseDocument().selection().single(), 0);
        QVERIFY(window.courseDocument().selection().point > 0);
    }
};

TRIPTYCH_TEST(CourseEditorTest)

} // namespace triptych::bowling

#include "course_editor_test.moc"
