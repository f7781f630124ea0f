#include "core/work/job.h"
#include "editor/colorban/board/board_view.h"
#include "editor/colorban/exporting/picture_dialog.h"
#include "tests/editor/colorban/window/collection_window.h"

#include <atomic>
#include <thread>

namespace triptych::colorban {

class PicturesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kLevel = "#######\n#@$ . #\n#  *  #\n#######\n";

    static const SolutionTrace* traceIn(CollectionWindow& window) {
        return window.find<BoardView>()->overlays().solution.trace.get();
    }

private slots:
    void theDrawnSolutionFollowsAnEdit() {
        CollectionWindow window(kLevel + "Solution: RR\n", "a.sok");
        window.trigger("trace.routes");
        QTRY_VERIFY(traceIn(window));
        QCOMPARE(traceIn(window)->routes.at(0).cells.size(), 3);
        QCOMPARE(traceIn(window)->unmovedBoxes, std::vector{QPoint(3, 2)});
        // The stored solution no longer wins, so the solver's is drawn.
        window.document().replaceText("Move the goal", Text(window.text().replace(". #", " .#")));
        QVERIFY(!traceIn(window));
        QTRY_VERIFY(traceIn(window));
        QCOMPARE(traceIn(window)->routes.at(0).cells.back(), QPoint(5, 1));
        window.trigger("trace.routes");
        QVERIFY(!traceIn(window));
    }

    void aLevelWithNoSolutionSaysSo() {
        CollectionWindow window("#####\n#@.$#\n#####\n", "a.sok");
        window.trigger("trace.heat");
        QTRY_COMPARE(window.label("trace.note"), "No solution yet");
    }

    void aCopiedPictureHasWhatIsDrawn() {
        CollectionWindow window(kLevel + "Solution: RR\n", "a.sok");
        const auto copied = [&] {
            window.trigger("export.copyPicture");
            return QApplication::clipboard()->image();
        };
        QList<QImage> pictures{copied()};
        QCOMPARE(pictures[0].size(), QSize(9, 6) * 60);
        for (const char* layer : {"trace.routes", "trace.order", "trace.heat", "trace.unmoved"}) {
            window.trigger(layer);
            QTRY_VERIFY(traceIn(window));
            QVERIFY2(!pictures.contains(copied()), layer);
            pictures << copied();
        }
    }

    void aPictureHasTheChosenSize() {
        const CollectionSnapshot file(fixtures::parsed(kLevel));
        PictureDialog dialog({file, {0}, {ImageSource::of(file)}}, 20, nullptr);
        QCOMPARE(pictureOf(dialog.chosen())->size(), QSize(180, 120));
        dialog.findChild<QSpinBox*>("picture.width")->setValue(90);
        QCOMPARE(pictureOf(dialog.chosen())->size(), QSize(90, 120));
        QCOMPARE(dialog.cellSize(), 10);
    }

    void aContactSheetHasTwelveLevelsToAPage() {
        CollectionWindow window((kLevel + '\n').repeated(13), "a.sok");
        QFile pdf(window.folder().path("sheet.pdf"));
        window.answer("export.sheet", {pdf.fileName()});
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QCOMPARE(pdf.readAll().count("/Type /Page\n"), 2);
    }

    void aCancelledContactSheetIsGivenUp() {
        const CollectionSnapshot file(fixtures::parsed(kLevel));
        const MapsToExport chosen{
            .snapshot = file, .maps = {0, 0}, .look = {ImageSource::of(file)}, .asContactSheet = true};
        for (const Exporter<MapsToExport>& exporter : {pngExporter(), pdfExporter()}) {
            enum class Stage { Queued, Running, Made, GivenUp };
            const auto stage = std::make_shared<std::atomic<Stage>>(Stage::Queued);
            Job job(Priority::Awaited);
            job.start(
                [=](const std::stop_token& stop) {
                    *stage = Stage::Running;
                    while (!stop.stop_requested())
                        std::this_thread::yield();
                    *stage = exporter.prepare(chosen, "sheet") ? Stage::Made : Stage::GivenUp;
                    return true;
                },
                [](bool) {});
            QTRY_VERIFY(*stage == Stage::Running);
            job.cancel();
            QTRY_VERIFY(*stage != Stage::Running);
            QVERIFY(*stage == Stage::GivenUp);
        }
    }

    void exportOffersTheFilesOwnFormatFirst() {
        QCOMPARE(fileExporters(true, "XSB").front().format.id, "xsb");
        QCOMPARE(fileExporters(true, "txt").front().format.id, "sok");
        QCOMPARE(fileExporters(false, "sok").front().format.id, "gamion");
    }
};

TRIPTYCH_TEST(PicturesTest)

} // namespace triptych::colorban

#include "pictures_test.moc"
