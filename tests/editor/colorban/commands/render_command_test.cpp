#include "tests/editor/colorban/sokoban/sheets.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class RenderCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aSkinGivesItsTilesAtTheirOwnSize() {
        const test::ScratchFolder folder;
        const QString picture = folder.path("a.png");
        const QString sheet = fixtures::writeSheet(folder, "skin.png");
        QCOMPARE(test::runCli({"render", folder.write("a.sok", "#@$.#\n"), "--skin", sheet, "-o", picture}).status, 0);
        QCOMPARE(QImage(picture).size(), QSize(7, 3) * 8);
        QCOMPARE(QImage(picture).pixelColor(28, 12), fixtures::colourOfSlot(2, 0));
    }

    void anImageThatIsNoSheetIsWrongUsage() {
        const test::ScratchFolder folder;
        const QString level = folder.write("a.sok", "#@$.#\n");
        for (const QString& sheet : {fixtures::writeSheet(folder, "low.png", 3), level, folder.path("none.png")})
            QCOMPARE(test::runCli({"render", level, "--skin", sheet, "-o", folder.path("a.png")}).status, 2);
    }

    void aPdfHoldsNoMoreLevelsThanItsLimit() {
        const test::ScratchFolder folder;
        const auto status = [&](int levels) {
            const QString file = folder.write("a.sok", QByteArray("#@$.#\n\n").repeated(levels));
            return test::runCli({"render", file, "--sheet", "-o", folder.path("a.pdf")}).status;
        };
        QCOMPARE(status(2), 0);
        QVERIFY(folder.read("a.pdf").startsWith("%PDF"));
        QCOMPARE(status(2401), 2);
    }
};

TRIPTYCH_TEST(RenderCommandTest)

} // namespace triptych::colorban

#include "render_command_test.moc"
