#include "editor/app/games.h"
#include "editor/shell/manual/manual_window.h"
#include "editor/shell/settings/preferences_dialog.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/preference_pages.h"
#include "tests/support/test.h"
#include "tests/support/window/editor_window.h"

#include <QtWidgets>

namespace triptych {

/// What holds for every editor of every game.
class ControlsTest : public QObject {
    Q_OBJECT

    template <typename... Kinds>
    static bool isA(const QObject* widget) {
        return (qobject_cast<const Kinds*>(widget) || ...);
    }

    /// A part of another control, or a frame round some.
    static bool isPart(const QWidget& widget) {
        for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
            if (isA<QAbstractSpinBox, QComboBox, QKeySequenceEdit, QLineEdit, QTabBar, QDialogButtonBox>(above))
                return true;
        }
        if (const auto* bar = qobject_cast<const QTabBar*>(&widget))
            return bar->count() == 0;
        return widget.focusProxy() || widget.objectName().startsWith("qt_") || widget.inherits("QTableCornerButton") ||
               isA<QScrollBar, QHeaderView, QScrollArea, QMenu, QMenuBar, QLabel, QTabWidget>(&widget);
    }

    static QStringList undescribed(const QWidget& root) {
        QStringList faults;
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            const bool plain = isA<QAbstractButton, QAbstractSpinBox, QAbstractSlider, QComboBox, QLineEdit,
                                   QAbstractItemView, QKeySequenceEdit>(widget);
            if ((isPart(*widget) && !(isA<QAbstractSpinBox, QKeySequenceEdit>(widget))) ||
                (!plain && widget->focusPolicy() == Qt::NoFocus))
                continue;
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            const QString which = QString("%1 “%2” %3 in %4")
                                      .arg(widget->metaObject()->className(), name, widget->objectName(),
                                           widget->parent()->metaObject()->className());
            if (name.isEmpty())
                faults << "no name: " + which;
            // A canvas, a view or a page of text has none: it would come up over the work.
            if (plain && widget->toolTip().isEmpty())
                faults << "no tooltip: " + which;
        }
        return faults;
    }

    static void report(QStringList faults) {
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

private slots:
    void everyControlHasANameAndATooltip() {
        test::EditorWindow window(allGames());
        QStringList faults = undescribed(window.window());
        for (const DocumentKind* kind : kindsOf(window.tabs().games()))
            window.tabs().openUntitled(kind->format.id, "empty", {});
        for (const Game& game : window.tabs().games()) {
            const Sample& sample = game.samples.at(0);
            window.tabs().openFile(sample.path);
            window.problemCodes();
        }
        window.trigger("help.manual");
        window.trigger("edit.history");
        window.trigger("edit.preferences");
        auto* pages = window.find<QTabBar>("preferences.pages");
        for (int page = 0; page < pages->count(); ++page)
            pages->setCurrentIndex(page);
        report(faults + undescribed(window.window()));
    }

    void aBareControlIsFound() {
        QWidget panel;
        new QSpinBox(&panel);
        QCOMPARE(undescribed(panel).size(), 2);
    }

    void noTwoActionsThatMeetHaveTheSameKeys() {
        test::EditorWindow window(allGames());
        const KeyedActions all = allKeyedActions(window.tabs());
        QVERIFY(all.size() > 100);
        QStringList faults;
        for (const KeyedAction& one : all) {
            for (const KeyedAction& other : all) {
                if (&one != &other && !one.keys().isEmpty() && one.keys() == other.keys() &&
                    one.scope.startsWith(other.scope))
                    faults << one.editor + ": " + one.id + " and " + other.id;
            }
        }
        report(faults);
    }

    void theManualListsEveryKey() {
        test::EditorWindow window(allGames());
        const QString page = manualText(manualUrl("keys"));
        QStringList faults;
        for (const KeyedAction& action : allKeyedActions(window.tabs())) {
            const QString keys = action.standardKeys.toString();
            const QRegularExpression row(R"((?m)^\| ([^|]*, )?)" + QRegularExpression::escape(keys) + "(,| \\|)");
            if (!keys.isEmpty() && !page.contains(row))
                faults << action.editor + ": " + action.name + ": " + keys;
        }
        report(faults);
    }

    void copyingInAListWithNoCurrentRowCopiesNothing() {
        test::EditorWindow window(allGames());
        for (const DocumentKind* kind : kindsOf(window.tabs().games()))
            window.tabs().openUntitled(kind->format.id, "empty", {});
        for (QAbstractItemView* view : window.window().findChildren<QAbstractItemView*>()) {
            // That is what a view asks its model on Ctrl+C.
            if (view->model())
                QCOMPARE(view->model()->data({}).toString(), "");
        }
    }
};

TRIPTYCH_TEST(ControlsTest)

} // namespace triptych

#include "controls_test.moc"
