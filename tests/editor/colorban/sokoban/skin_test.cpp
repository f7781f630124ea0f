#include "editor/colorban/project/project_kinds.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/render/skin_shelf.h"
#include "editor/shell/look/theme.h"
#include "tests/editor/colorban/sokoban/sheets.h"
#include "tests/editor/colorban/window/collection_window.h"

#include <QSettings>

namespace triptych::colorban {

class SkinTest : public QObject {
    Q_OBJECT

    static constexpr auto slot = fixtures::colourOfSlot;
    static inline const QByteArray kLevel = "#######\n#@$.* ##\n#   # ##\n#     #\n#######\n";

private slots:
    void cleanup() { QDir(shelvedSkinPath({})).removeRecursively(); }

    void eachQuarterOfAWallFitsItsNeighbours() {
        const test::ScratchFolder folder;
        const Look look{{.sokobanSkin = *SokobanSkin::read(fixtures::writeSheet(folder, "a.png"))}};
        const QImage image = *renderBoard(fixtures::boardAt(fixtures::parsed(kLevel)), look, {});
        const auto quarter = [&](int x, int y, int right, int down) {
            return image.pixelColor(8 * x + 10 + 4 * right, 8 * y + 10 + 4 * down);
        };
        QCOMPARE(quarter(0, 0, 0, 0), slot(1, 3));
        QCOMPARE(quarter(0, 0, 1, 0), slot(1, 2));
        QCOMPARE(quarter(0, 0, 0, 1), slot(0, 3));
        QCOMPARE(quarter(0, 0, 1, 1), slot(0, 2));
        QCOMPARE(quarter(6, 1, 1, 1), slot(2, 2));
        QCOMPARE(quarter(7, 0, 0, 0), slot(3, 2));
        QCOMPARE(quarter(2, 1, 0, 0), slot(2, 0));
        QCOMPARE(quarter(3, 1, 0, 0), slot(0, 1));
        QCOMPARE(quarter(4, 1, 0, 0), slot(2, 1));
    }

    void thePlayerFacesHisWayIfTheSheetCanShowIt() {
        const test::ScratchFolder folder;
        const auto seen = [&](int rows, Pose pose) {
            const auto skin = SokobanSkin::read(fixtures::writeSheet(folder, "a.png", rows));
            return (*skin)->mover(Race::Hero, pose, {8, 8}).pixelColor(4, 4);
        };
        QCOMPARE(seen(6, {Direction::Up}), slot(0, 4));
        QCOMPARE(seen(6, {Direction::Left}), slot(1, 4));
        QCOMPARE(seen(6, {Direction::Down}), slot(2, 4));
        QCOMPARE(seen(6, {Direction::Right, true}), slot(3, 5));
        QCOMPARE(seen(4, {Direction::Right, true}), slot(1, 1));
    }

    void aDroppedSheetIsShownAndListedAndChangesNoFile() {
        CollectionWindow window(kLevel, "a.sok");
        const QColor standard = window.colourAt({4, 1});
        CollectionWindow::drop(&window.editor(), {}, fixtures::writeSheet(window.folder(), "R&D.png"));
        QTRY_COMPARE(window.colourAt({4, 1}), slot(2, 1));
        QVERIFY(!window.document().isModified());
        window.reopen();
        QCOMPARE(window.colourAt({4, 1}), slot(2, 1));
        QCOMPARE(window.find<QAction>("skin.sheet.R&D.png")->text(), "R&&D");
        window.trigger("skin.standard");
        QCOMPARE(window.colourAt({4, 1}), standard);
    }

    void anImageOfAnotherShapeIsRefused() {
        CollectionWindow window(kLevel, "a.sok");
        const QStringList seen = window.answer("skin.add", {fixtures::writeSheet(window.folder(), "a.png", 3), "OK"});
        QVERIFY(seen.back().contains("32 × 24"));
        QCOMPARE(shelvedSkins(), QStringList());
    }

    void anotherSheetOfTheSameNameIsKeptToo() {
        const test::ScratchFolder folder;
        QCOMPARE(*shelveSkin(fixtures::writeSheet(folder, "a.png")), "a.png");
        QCOMPARE(*shelveSkin(fixtures::writeSheet(folder, "a.png")), "a.png");
        QCOMPARE(*shelveSkin(fixtures::writeSheet(folder, "a.png", 4)), "a 2.png");
    }

    void theProjectPanelDrawsTheChosenSheet() {
        const test::ScratchFolder folder;
        const ProjectKind kind = collectionProjectKind();
        const auto file = kind.read({folder.write("a.sok", kLevel), {Text(kLevel), {}}});
        const auto blueOfTheMiddle = [&] { return kind.levelThumbnail(*file, 0, {70, 50}).pixelColor(35, 25).blue(); };
        QSettings().setValue(kSokobanSkinKey, *shelveSkin(fixtures::writeSheet(folder, "project.png")));
        QCOMPARE(blueOfTheMiddle(), slot(0, 0).blue());
        QSettings().remove(kSokobanSkinKey);
        QVERIFY(blueOfTheMiddle() != slot(0, 0).blue());
    }

    void theStandardSkinFollowsTheTheme() {
        CollectionWindow window(kLevel, "a.sok");
        applyTheme(Theme::Dark);
        QTRY_VERIFY(window.colourAt({2, 3}).lightness() < 100);
        applyTheme(Theme::Light);
        QTRY_VERIFY(window.colourAt({2, 3}).lightness() > 200);
    }
};

TRIPTYCH_TEST(SkinTest)

} // namespace triptych::colorban

#include "skin_test.moc"
