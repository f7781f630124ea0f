#include "editor/app/games.h"
#include "editor/language/languages.h"
#include "editor/shell/look/theme.h"
#include "editor/shell/settings/desktop_theme.h"
#include "editor/shell/settings/general_page.h"
#include "tests/support/levels.h"
#include "tests/support/test.h"
#include "tests/support/waiting.h"
#include "tests/support/window/editor_window.h"

#include <QDBusMessage>
#include <QDBusServer>
#include <QtWidgets>

namespace triptych {

/// Stands in for the desktop's settings portal.
class FakePortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming,readability-convert-member-functions-to-static): the portal's name.
    QDBusVariant Read(const QString& group, const QString& key) {
        const bool isScheme = group == "org.freedesktop.appearance" && key == "color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }
};

/// The edit layout on a laptop's screen.
class LayoutTest : public QObject {
    Q_OBJECT

    static constexpr QSize kLaptop{1366, 768};

    static void resize(test::EditorWindow& window, QSize size) {
        window.window().resize(size);
        QVERIFY(test::comesToRest([&] { return window.window().centralWidget()->size(); }));
    }

    static QMap<QString, QSize> sizesOfPanels(test::EditorWindow& window) {
        QMap<QString, QSize> sizes;
        for (const QDockWidget* dock : window.editor().panels()) {
            if (!dock->visibleRegion().isEmpty())
                sizes.insert(dock->objectName(), dock->size());
        }
        return sizes;
    }

    static QString textOf(const QWidget* widget) {
        return widget->property(widget->inherits("QComboBox") ? "currentText" : "text").toString();
    }

    /// Returns the texts of the controls in sight that are narrower than their words.
    static QStringList clippedIn(const QWidget& root) {
        QStringList clipped;
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* area = qobject_cast<const QScrollArea*>(widget);
            if (widget->visibleRegion().isEmpty())
                continue;
            if (area && area->widget() && area->widget()->width() > area->viewport()->width())
                clipped << QString("the panel %1").arg(area->metaObject()->className());
            if (textOf(widget).isEmpty() || !(label || widget->inherits("QAbstractButton")))
                continue;
            const bool wraps = label && label->wordWrap();
            if (wraps ? label->heightForWidth(label->width()) > label->height()
                      : widget->minimumSizeHint().width() > widget->width())
                clipped << textOf(widget);
        }
        return clipped;
    }

    /// Returns the texts in sight that have a decimal point.
    static QStringList pointedIn(const QWidget& root) {
        QStringList texts;
        for (const QWidget* widget : root.findChildren<QWidget*>()) {
            texts << (widget->isVisible() ? textOf(widget) : QString());
            const auto* view = qobject_cast<const QTreeWidget*>(widget);
            for (int row = 0; view && row < view->topLevelItemCount(); ++row)
                texts << view->topLevelItem(row)->text(1);
        }
        // A point before exactly three digits parts the thousands in German.
        return texts.filter(QRegularExpression(R"(\d\.(\d{1,2}|\d{4,})(?!\d))"));
    }

private slots:
    void theLevelIsTheLargestThingAndNoEmptyPanelTakesRoom_data() { test::addLevelRows(); }

    void theLevelIsTheLargestThingAndNoEmptyPanelTakesRoom() {
        QFETCH(QString, name);
        test::EditorWindow window(allGames());
        test::writeLevels(window.folder());
        resize(window, kLaptop);
        window.tabs().openFolder(window.folder().path());
        window.tabs().openFile(window.folder().path(name));
        QCOMPARE(window.problemCodes(), QStringList());
        const QSize level = window.editor().centralWidget()->size();
        const QMap<QString, QSize> panels = sizesOfPanels(window);
        QVERIFY(!panels.contains("dock.problems") && !panels.contains("dock.source"));
        QVERIFY2(level.width() >= 500, qPrintable(QString::number(level.width())));
        for (const QSize panel : panels)
            QVERIFY(level.width() * level.height() > panel.width() * panel.height());
        QCOMPARE(window.window().size(), kLaptop);
    }

    void problemsOpenWithAFaultyFileAndGoWithTheLast() {
        test::EditorWindow window(allGames());
        window.open("a.scene", "bgcolor x");
        auto* dock = window.find<QDockWidget>("dock.problems");
        QTRY_VERIFY(dock->isVisible());
        QVERIFY(dock->height() >= 100);
        test::writeLevels(window.folder());
        window.document().replaceText("Type", Text(window.folder().read("alley.scene")));
        QTRY_VERIFY_WITH_TIMEOUT(dock->isHidden(), 20'000);
    }

    void aProblemThatComesDuringTheWorkDoesNotMoveTheLevel() {
        test::EditorWindow window(allGames());
        window.open("a.sok", "#####\n#@$.#\n#####\n");
        QCOMPARE(window.problemCodes(), QStringList());
        window.document().replaceText("Type", Text("#####\n#@$ #\n#####\n"));
        QVERIFY(!window.problemCodes().isEmpty());
        auto* dock = window.find<QDockWidget>("dock.problems");
        auto* button = window.find<QToolButton>("button.dock.problems");
        QVERIFY(dock->isHidden());
        QVERIFY(button->text().front().isDigit());
        QTest::mouseClick(button, Qt::LeftButton);
        QTRY_VERIFY(!dock->visibleRegion().isEmpty());
        QTest::mouseClick(window.find<QToolButton>("button.dock.source"), Qt::LeftButton);
        QVERIFY(dock->isHidden() && window.find<QDockWidget>("dock.source")->isVisible());
    }

    void noProblemsIsNotSaidWhileTheJudgeWorks_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("judge");
        QTest::newRow("table") << "pool.map" << "fairness.judge";
        QTest::newRow("scene") << "alley.scene" << "";
    }

    void noProblemsIsNotSaidWhileTheJudgeWorks() {
        QFETCH(QString, name);
        QFETCH(QString, judge);
        test::EditorWindow window(allGames());
        test::writeLevels(window.folder());
        window.tabs().openFile(window.folder().path(name));
        QTRY_VERIFY_WITH_TIMEOUT(window.document().isBeingJudged() && window.document().problemsAreCurrent(), 20'000);
        const auto* button = window.find<QToolButton>("button.dock.problems");
        const auto* label = window.find<QDockWidget>("dock.problems")->findChild<QLabel*>();
        QCOMPARE(button->text(), "Checking…");
        QVERIFY(label->text().contains("still at work"));
        if (!judge.isEmpty())
            window.trigger(judge);
        QTRY_COMPARE_WITH_TIMEOUT(button->text(), "No problems", 60'000);
        QCOMPARE(label->text(), "No problems found.");
    }

    void panelsHaveTheSameSizesAtEachStart_data() { test::addLevelRows(); }

    void panelsHaveTheSameSizesAtEachStart() {
        QFETCH(QString, name);
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        QMap<QString, QSize> first;
        for (int start = 0; start < 3; ++start) {
            using enum test::EditorWindow::Settings;
            test::EditorWindow window(allGames(), start == 0 ? Fresh : Kept);
            window.tabs().openFile(folder.path(name));
            // As a desktop does, which maximises the window after it has come up.
            resize(window, kLaptop);
            first = start == 0 ? sizesOfPanels(window) : first;
            QCOMPARE(sizesOfPanels(window), first);
            // A layout is stored only once the user has done something.
            window.press(Qt::Key_Escape);
            window.window().close();
            QVERIFY(!QSettings().allKeys().filter("layout/").isEmpty());
        }
    }

    void noTextIsClippedAndNoNumberHasAPoint_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("de") << "de";
        QTest::newRow("ru") << "ru";
    }

    void noTextIsClippedAndNoNumberHasAPoint() {
        QFETCH(QString, language);
        QObject owner;
        useLanguage(language, &owner);
        QCOMPARE(QLocale().toString(0.5), "0,5");
        test::EditorWindow window(allGames());
        test::writeLevels(window.folder());
        resize(window, kLaptop);
        QStringList faults;
        for (const QString& name : test::levelNames()) {
            window.tabs().openFile(window.folder().path(name));
            window.problemCodes();
            for (QDockWidget* dock : window.editor().panels()) {
                window.editor().bringUp(dock->widget());
                // A layout makes room for new words a few passes of the events later.
                QCoreApplication::processEvents();
                std::ignore = QTest::qWaitFor([&] { return clippedIn(window.window()).isEmpty(); }, 1000);
                for (const QString& text : clippedIn(window.window()))
                    faults << name + " clips " + text;
                for (const QString& text : pointedIn(window.window()))
                    faults << name + " has a point in " + text;
            }
            QCOMPARE(window.window().size(), kLaptop);
        }
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void aFileKeepsItsPointsInGerman() {
        QObject owner;
        useLanguage("de", &owner);
        test::EditorWindow window(allGames());
        test::writeLevels(window.folder());
        window.tabs().openFile(window.folder().path("alley.scene"));
        const QList<QDoubleSpinBox*> fields = window.editor().findChildren<QDoubleSpinBox*>();
        const auto bound = std::ranges::find(fields, "-2,5", &QDoubleSpinBox::text);
        QVERIFY(bound != fields.end());
        (*bound)->setValue(-1234.75);
        QVERIFY(window.text().contains("lowerBound -1234.75\n"));
    }

    void theThemeFollowsTheDesktopUntilTheUserChooses() {
        test::EditorWindow window(allGames());
        FakePortal portal;
        QDBusServer server("unix:dir=" + window.folder().path());
        std::optional<QDBusConnection> served;
        connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& connection) {
            served = connection;
            served->registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllContents);
        });
        const QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), "portal");
        QTRY_VERIFY(served.has_value());

        new DesktopTheme(window.tabs().preferences(), bus, {});
        QTRY_COMPARE(currentTheme(), Theme::Dark);
        const auto prefer = [&](uint scheme) {
            served->send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                    "org.freedesktop.portal.Settings", "SettingChanged")
                         << "org.freedesktop.appearance" << "color-scheme"
                         << QVariant::fromValue(QDBusVariant(scheme)));
        };
        prefer(0);
        QTRY_COMPARE(currentTheme(), Theme::Light);
        window.tabs().preferences().setValue(kThemeKey, "light");
        prefer(1);
        QTRY_COMPARE(window.tabs().preferences().value(kDesktopThemeKey).toString(), "dark");
        QCOMPARE(currentTheme(), Theme::Light);
        QDBusConnection::disconnectFromPeer("portal");
    }
};

TRIPTYCH_TEST(LayoutTest)

} // namespace triptych

#include "layout_test.moc"
