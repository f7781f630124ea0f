#include "editor/shell/manual/manual_window.h"
#include "editor/shell/manual/page_view.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

namespace triptych {

class ManualTest : public QObject {
    Q_OBJECT

    static QString headingOf(const PageView& view) { return view.document()->begin().text(); }

    static QStringList anchorsOf(const QUrl& page) {
        PageView view;
        view.setSource(page.adjusted(QUrl::RemoveFragment));
        QStringList names;
        for (const QTextFormat& format : view.document()->allFormats())
            names << format.toCharFormat().anchorNames();
        return names;
    }

private slots:
    void f1OpensThePageOfTheGameInHand() {
        test::EditorWindow window({ultrapool::game()});
        window.press(Qt::Key_F1);
        QCOMPARE(headingOf(*window.find<PageView>()), "The window");
        window.open("table.map", test::kSmallTable);
        window.trigger("help.manual");
        QCOMPARE(headingOf(*window.find<PageView>()), "UltraPool");
        QCOMPARE(window.find<QListWidget>("manual.contents")->currentItem()->text(), "UltraPool");
    }

    void linksLeadOnAndBack() {
        PageView view;
        view.resize(500, 200);
        view.show();
        view.setSource(manualPages().front().url);
        view.setSource(QUrl("docs/window.md#problems-and-source"));
        QCOMPARE(view.cursorForPosition({30, 12}).block().text(), "Problems and Source");
        view.setSource(QUrl("keys.md"));
        QCOMPARE(headingOf(view), "Keys");
        view.backward();
        QCOMPARE(headingOf(view), "The window");
        QCOMPARE(view.cursorForPosition({30, 12}).block().text(), "Problems and Source");
    }

    void picturesFitTheView() {
        PageView view;
        view.resize(700, 400);
        view.show();
        view.setSource(manualPages().front().url);
        QVERIFY(view.document()->toRawText().contains(QChar::ObjectReplacementCharacter));
        QTRY_VERIFY(view.document()->size().width() <= view.viewport()->width());
    }

    void everyPageIsListedAndEveryLinkAndPictureIsThere() {
        QStringList unlisted = QDir(":/manual/docs").entryList({"*.md"});
        QVERIFY(!unlisted.isEmpty());
        QStringList broken;
        for (const ManualPage& page : manualPages()) {
            unlisted.removeAll(page.url.fileName());
            PageView view;
            view.setSource(page.url);
            for (const QTextFormat& format : view.document()->allFormats()) {
                const QString link =
                    format.isImageFormat() ? format.toImageFormat().name() : format.toCharFormat().anchorHref();
                const QUrl target = page.url.resolved(link);
                if (!QFile::exists(':' + target.path()) ||
                    (target.hasFragment() && !anchorsOf(target).contains(target.fragment())))
                    broken << page.url.fileName() + " → " + link;
            }
        }
        broken.removeDuplicates();
        QCOMPARE(broken.join(", "), "");
        QCOMPARE(unlisted.join(", "), "");
    }

    void aSearchLeavesThePagesThatHaveTheWords() {
        test::EditorWindow window({});
        window.trigger("help.manual");
        window.find<QLineEdit>("manual.search")->setText("Adding a JUDGE");
        const auto* view = window.find<PageView>();
        QCOMPARE(headingOf(*view), "Architecture");
        QCOMPARE(view->extraSelections().value(0).cursor.selectedText(), "Adding a judge");
        QVERIFY(window.find<QListWidget>("manual.contents")->isRowHidden(1));
    }
};

TRIPTYCH_TEST(ManualTest)

} // namespace triptych

#include "manual_test.moc"
