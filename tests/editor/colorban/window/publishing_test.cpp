#include "editor/colorban/render/map_image.h"
#include "editor/shell/look/banner.h"
#include "tests/editor/colorban/window/collection_window.h"

#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QNetworkReply>

namespace triptych::colorban {

using namespace fixtures;

class PublishingTest : public QObject {
    Q_OBJECT

    static QByteArray fetched(const QUrl& url) {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkReply* reply = network.get(QNetworkRequest(url));
        return QTest::qWaitFor([&] { return reply->isFinished(); }) ? reply->readAll() : QByteArray("no answer");
    }

    QUrl m_opened;

public slots:
    void openInBrowser(const QUrl& url) { m_opened = url; }

private slots:
    void theRealGameGetsTheUnsavedMapAndItsFolderStays() {
        CollectionWindow window(colorbanMap("#aA1#") + colorbanMap("#bB2#"));
        window.folder().write("game/index_dev.htm", "page");
        window.folder().write("outside.txt", "private");
        window.trigger("maps.next");
        window.type("map.title", "Unsaved");
        QDesktopServices::setUrlHandler("http", this, "openInBrowser");
        window.trigger("collection.playReal");
        QDesktopServices::unsetUrlHandler("http");
        QCOMPARE(m_opened.host(), "127.0.0.1");
        QCOMPARE(QUrlQuery(m_opened).queryItemValue("mix"), "1");
        QCOMPARE(fetched(m_opened), "page");
        const QString file = QUrlQuery(m_opened).queryItemValue("curl").sliced(1);
        QVERIFY(fetched(m_opened.resolved(file)).contains(":::title=Unsaved"));
        QVERIFY(!QFileInfo::exists(window.folder().path("game" + file)));
        QCOMPARE(fetched(m_opened.resolved(QUrl("/..%2Foutside.txt"))), "");
    }

    void publishNamesWhatItWrote() {
        CollectionWindow window(colorbanMap("#aA1#"));
        window.folder().write("game/index_dev.htm", "page");
        const QString file = "def/albums/published/collections/maps/maps.txt";
        QVERIFY(window.answer("collection.publish", {"Publish", "Copy the Address"}).size() == 2);
        QCOMPARE(QGuiApplication::clipboard()->text(), "index_dev.htm?curl=//" + file);
        QCOMPARE(boardAt(parsed(window.folder().read("game/" + file))), boardOf("#aA1#"));
    }

    void anOpenMenuTakesALetterThatIsAlsoATool() {
        CollectionWindow window(colorbanMap("#aA1#"));
        window.folder().write("game/index_dev.htm", "page");
        window.press(Qt::ALT | Qt::Key_F);
        QTRY_VERIFY(QApplication::activePopupWidget());
        test::DialogAnswer answer({"Cancel"});
        window.press(Qt::Key_B);
        QTRY_VERIFY(answer.seen().contains("Publish"));
    }

    void saveAsTakesTheImagesAlong() {
        CollectionWindow window(colorbanMap("#aA1#", ":::dress\n:::image=A=//box.png\n"));
        window.writeImage("game/def/box.png", Qt::cyan);
        window.writeImage("far/box.png", Qt::red);
        window.answer("file.saveAs", {window.folder().path("far/maps.txt")});
        QTRY_VERIFY(window.folder().read("far/maps.txt").contains("=//box_2.png"));
        QCOMPARE(window.folder().read("far/box_2.png"), window.folder().read("game/def/box.png"));
        QVERIFY(window.find<Banner>("sideEffects")->text().contains("box_2.png"));
    }

    void thePreviewHasTheMarginAndTheFloorOutside() {
        CollectionWindow window(colorbanMap("-####/#bA1#/#x###",
                                            ":::dress\n:::back_image=//back.png\n"
                                            ":::center_image=//page.png\n:::image=-=//floor.png\n"));
        window.writeImage("game/def/back.png", Qt::cyan);
        window.writeImage("game/def/page.png", Qt::red);
        window.writeImage("game/def/floor.png", Qt::green);
        window.reopen();
        const int tile = window.collection().look().tile().width();
        const QImage image = renderBoard(window.board(), window.collection().look(), std::nullopt).value();
        QCOMPARE(image.width(), 7 * tile);
        QCOMPARE(image.pixelColor(tile / 2, tile / 2), QColor(Qt::cyan));
        QCOMPARE(image.pixelColor(tile * 3 / 2, tile * 3 / 2), QColor(Qt::green));
        QCOMPARE(window.played().movers()[window.played().hero()].breed.name(), "hero_b");
    }
};

TRIPTYCH_TEST(PublishingTest)

} // namespace triptych::colorban

#include "publishing_test.moc"
