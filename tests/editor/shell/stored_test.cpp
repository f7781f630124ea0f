#include "core/text/user_folders.h"
#include "editor/shell/look/theme.h"
#include "tests/support/isolated_home.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QDockWidget>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

namespace triptych {

/// What a released version stored for its user opens whole. The files are those in `stored`, beside this one, unless
/// the variable TRIPTYCH_STORED names another folder with a triptych.conf and a table's recovery files.
class StoredTest : public QObject {
    Q_OBJECT

    static QDir stored() {
        return qEnvironmentVariable("TRIPTYCH_STORED", test::sourcePath("tests/editor/shell/stored"));
    }

    static QVariantMap contentsOf(const QSettings& settings) {
        QVariantMap values;
        for (const QString& key : settings.allKeys())
            values[key] = settings.value(key);
        return values;
    }

    static QVariantMap installSettings() {
        test::resetSettings();
        QSettings own;
        own.sync();
        QDir().mkpath(QFileInfo(own.fileName()).path());
        QFile::remove(own.fileName());
        QFile::copy(stored().filePath("triptych.conf"), own.fileName());
        QFile::setPermissions(own.fileName(), QFile::ReadOwner | QFile::WriteOwner);
        own.sync();
        return contentsOf(own);
    }

    /// Returns the object names of the docks in a layout that QMainWindow::saveState() wrote.
    static QStringList docksIn(const QByteArray& layout) {
        const QByteArray prefix = QStringEncoder(QStringEncoder::Utf16BE)(u"dock.");
        QStringList names;
        for (qsizetype at = layout.indexOf(prefix); at > 0; at = layout.indexOf(prefix, at + 1)) {
            QDataStream fromItsLength(layout.sliced(at - static_cast<qsizetype>(sizeof(quint32))));
            fromItsLength >> names.emplace_back();
        }
        return names;
    }

private slots:
    void unsavedWorkComesBack() {
        const QFileInfoList files = stored().entryInfoList({"*.recovery"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QString folder = userDataFolder() + "/recovery/released";
            QVERIFY(QDir().mkpath(folder) && QFile::copy(file.filePath(), folder + "/work.recovery"));
            const QByteArray bytes = test::contentsOf(file.filePath());
            const QJsonObject header = QJsonDocument::fromJson(bytes.left(bytes.indexOf('\n'))).object();

            const test::DialogAnswer answers({"Restore"});
            test::EditorWindow window({ultrapool::game()});
            QCOMPARE(window.tabs().count(), 1);
            QCOMPARE(window.text(), bytes.sliced(bytes.indexOf('\n') + 1));
            QCOMPARE(window.document().name(), header["name"].toString());
            QCOMPARE(window.document().format().id, header["format"].toString());
            QCOMPARE(window.document().source().encoding,
                     (Encoding{header["encoding"].toString().toLatin1(), header["byte-order-mark"].toBool()}));
            QVERIFY(window.document().isModified());
        }
    }

    void settingsAreKeptAndTakeEffect() {
        const QVariantMap before = installSettings();
        const QByteArray layout = before.value("layout/ultrapool").toByteArray();
        QVERIFY(!docksIn(layout).isEmpty());
        test::EditorWindow window({ultrapool::game()}, test::EditorWindow::Settings::Kept);
        window.open("table.map", test::kSmallTable);

        QMainWindow plain;
        for (const QString& name : docksIn(layout)) {
            auto* dock = new QDockWidget(&plain);
            dock->setObjectName(name);
            plain.addDockWidget(Qt::TopDockWidgetArea, dock);
        }
        QVERIFY(plain.restoreState(layout));
        for (QDockWidget* dock : plain.findChildren<QDockWidget*>())
            QCOMPARE(window.editor().dockWidgetArea(window.find<QDockWidget>(dock->objectName())),
                     plain.dockWidgetArea(dock));

        const QVariantMap after = contentsOf(QSettings());
        for (const auto& [key, value] : before.asKeyValueRange()) {
            if (key.startsWith("keys/"))
                QCOMPARE(window.find<QAction>(key.section('/', 1))->shortcut(), QKeySequence(value.toString()));
            if (!key.startsWith("files/"))
                QCOMPARE(after.value(key), value);
        }
        if (before.contains("look/theme"))
            QCOMPARE(currentTheme(), before["look/theme"] == "dark" ? Theme::Dark : Theme::Light);
        if (before.contains("window/geometry"))
            QVERIFY(window.window().restoreGeometry(after["window/geometry"].toByteArray()));
    }
};

TRIPTYCH_TEST(StoredTest)

} // namespace triptych

#include "stored_test.moc"
