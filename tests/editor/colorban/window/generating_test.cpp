#include "editor/colorban/generating/level_gallery.h"
#include "tests/editor/colorban/window/collection_window.h"

#include <QLabel>

namespace triptych::colorban {

class GeneratingTest : public QObject {
    Q_OBJECT

    /// Runs the action, asks its dialog for easy levels with two boxes, and keeps two of them.
    static void keepTwoLevels(CollectionWindow& window, const QString& actionId, const QString& game) {
        QTimer::singleShot(0, &window.window(), [&] {
            auto* dialog = window.find<QDialog>("generate");
            const auto closer = qScopeGuard([dialog] { dialog->done(QDialog::Rejected); });
            window.find<QComboBox>("generate.game")->setCurrentText(game);
            window.find<QSpinBox>("generate.boxes")->setValue(2);
            window.find<QComboBox>("generate.difficulty")->setCurrentIndex(6);
            window.find<QPushButton>("generate.start")->click();
            auto* gallery = window.find<LevelGallery>();
            QTRY_VERIFY_WITH_TIMEOUT(gallery->count() >= 2, 60'000);
            gallery->item(0)->setCheckState(Qt::Checked);
            gallery->item(1)->setCheckState(Qt::Checked);
            window.find<QPushButton>("generate.keep")->click();
        });
        window.trigger(actionId);
    }

private slots:
    void keptLevelsAreOneStepAndKeepTheirGame() {
        CollectionWindow window("#####\n#@$.#\n#####\n");
        const QByteArray before = window.text();
        keepTwoLevels(window, "collection.generate", "co_sokoban");
        const CollectionSnapshot snapshot = window.collection().snapshot();
        QCOMPARE(snapshot.collection().size(), 3);
        QVERIFY(!snapshot.level(0).game.uses(Interaction::Pull));
        QCOMPARE(snapshot.level(2).game.key, "co_sokoban");
        QCOMPARE(snapshot.playpaths(2).size(), 1U);
        window.document().undoStack().undo();
        QCOMPARE(window.text(), before);
    }

    void aSokobanLevelIsTriedInItsSkinAndWords() {
        CollectionWindow window("#####\n#@$.#\n#####\n");
        QTimer::singleShot(0, &window.window(), [&] {
            auto* dialog = window.find<QDialog>("generate");
            const auto closer = qScopeGuard([dialog] { dialog->done(QDialog::Rejected); });
            window.find<QSpinBox>("generate.boxes")->setValue(2);
            window.find<QComboBox>("generate.difficulty")->setCurrentIndex(6);
            window.find<QPushButton>("generate.start")->click();
            const auto* gallery = window.find<LevelGallery>();
            QTRY_VERIFY_WITH_TIMEOUT(gallery->currentCard(), 60'000);
            QVERIFY(gallery->currentCard()->skin);
            for (const QLabel* label : dialog->findChildren<QLabel*>())
                QVERIFY2(!label->text().contains("hero"), qPrintable(label->text()));
        });
        window.trigger("collection.generate");
    }

    void fileNewGivesAPlainSokobanFile() {
        CollectionWindow window("#####\n#@$.#\n#####\n");
        keepTwoLevels(window, "new.generate", "sokoban");
        QCOMPARE(window.collection().collection().size(), 2);
        QVERIFY(!window.text().contains(":::"));
        QVERIFY(window.document().isModified());
    }
};

TRIPTYCH_TEST(GeneratingTest)

} // namespace triptych::colorban

#include "generating_test.moc"
