#include "editor/shell/look/banner.h"
#include "tests/editor/colorban/window/collection_window.h"

namespace triptych::colorban {

/// Walks the window of a Sokoban file, and finds none of Colorban's words or controls in it.
class WordsTest : public QObject {
    Q_OBJECT

    /// A level with a solution, and then one of each fault that an author meets while drawing.
    static inline const QByteArray kLevels = "#######\n#@$ . #\n#  *  #\n#######\nTitle: First\nSolution: RR\n\n"
                                             "#####\n# $.#\n#####\n\n"
                                             "#####\n#@$ #\n#####\nSolution: RR\n\n"
                                             "######\n#@$..#\n######\nSolution: R\n\n"
                                             "## ##\n#@.$#\n#####\n $##\n\n"
                                             "######\n#@$. *\n######\n\n"
                                             "#######\n#@$ . #\n#  *  #\n#######\n";

    static QStringList textsOf(const QAction& action) {
        return {action.text(), action.iconText(), action.toolTip(), action.statusTip()};
    }

    static QStringList textsOf(const QAbstractItemModel& model) {
        QStringList texts;
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
            for (int column = 0; column < model.columnCount(); ++column) {
                texts << model.headerData(column, Qt::Horizontal, role).toString();
                for (int row = 0; row < model.rowCount(); ++row)
                    texts << model.index(row, column).data(role).toString();
            }
        }
        return texts;
    }

    /// Returns all that the widget and its children say, leaving out what the program has hidden for good.
    static QStringList textsOf(const QWidget& widget) {
        QStringList texts;
        for (const char* name : {"text", "title", "windowTitle", "toolTip", "statusTip", "placeholderText",
                                 "accessibleName", "accessibleDescription", "labelText"})
            texts << widget.property(name).toString();
        for (const QAction* action : widget.actions())
            texts << (action->isVisible() ? textsOf(*action) : QStringList());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view && view->model())
            texts << textsOf(*view->model());
        if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
            texts << textsOf(*choice->model());
        for (const QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!child->isHidden() || qobject_cast<const QMenu*>(child) || qobject_cast<const QDockWidget*>(child))
                texts << textsOf(*child);
        }
        return texts;
    }

    /// Returns the texts of the tab, with each panel brought up, and of its problems and its steps of undo.
    static QStringList textsOf(CollectionWindow& window) {
        window.problemCodes();
        Editor& editor = window.editor();
        QStringList texts{editor.hint(), editor.readout(), window.window().statusBar()->currentMessage()};
        for (QDockWidget* dock : editor.panels()) {
            dock->show();
            dock->raise();
            QApplication::processEvents();
        }
        for (const Problem& problem : window.document().problems()) {
            texts << problem.message;
            for (const Fix& fix : problem.fixes)
                texts << fix.label;
        }
        for (const Destination& destination : editor.destinations())
            texts << destination.name << destination.detail;
        for (int step = 0; step < window.document().undoStack().count(); ++step)
            texts << window.document().undoStack().text(step);
        return texts + textsOf(editor);
    }

    static QString colorbanWordsIn(QStringList texts) {
        static const QRegularExpression words(
            R"(\b(maps?|hero|heroes|breeds?|dress|dresses|playpaths?|interactions?|targets?|albums?|gamions?|)"
            R"(multiplayer|(?<!Convert to )colorban)\b)",
            QRegularExpression::CaseInsensitiveOption);
        texts.replaceInStrings("&", "").removeDuplicates();
        return texts.filter(words).join(" | ");
    }

private slots:
    void theWalkFindsTheWordsOfAGamion() {
        CollectionWindow window(fixtures::colorbanMap("#@$.#"));
        const QString found = colorbanWordsIn(textsOf(window));
        for (const char* word : {"Map", "Dress", "hero", "Album"})
            QVERIFY2(found.contains(word), word);
    }

    void noLevelBringsOutAWordOfColorban() {
        CollectionWindow window(kLevels, "a.sok");
        QStringList texts;
        for (int level = 0; level < window.collection().collection().size(); ++level) {
            window.collection().setCurrent(level);
            for (const QPoint cell : {QPoint(1, 1), QPoint(3, 1), QPoint(4, 1)}) {
                window.canvas()->hover(cell);
                texts << window.editor().readout();
            }
            window.play("ulrrrr");
            texts << textsOf(window);
        }
        const QString found = colorbanWordsIn(texts);
        QVERIFY2(found.isEmpty(), qUtf8Printable(found));
    }

    void noActionBringsOutAWordOfColorban() {
        CollectionWindow window(kLevels, "a.sok");
        QStringList texts;
        QTimer reader;
        connect(&reader, &QTimer::timeout, this, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog = dialog ? dialog : QApplication::activePopupWidget();
            // A dialog that opens files names all the kinds that it can read.
            if (auto* files = qobject_cast<QFileDialog*>(dialog))
                texts << files->windowTitle()
                      << (files->acceptMode() == QFileDialog::AcceptSave ? files->nameFilters() : QStringList());
            else if (dialog)
                texts << textsOf(*dialog);
            if (dialog)
                dialog->close();
        });
        reader.start(0);
        QList<QPointer<QAction>> actions;
        for (QAction* action :
             window.editor().findChildren<QAction*>(QRegularExpression(R"(^(?!collection\.convert|playMode).*\.)")))
            actions << action;
        QVERIFY(actions.size() > 50);
        for (const QPointer<QAction>& action : std::as_const(actions)) {
            if (!action || !action->isEnabled() || !action->isVisible())
                continue;
            action->trigger();
            texts << window.document().undoStack().undoText() << window.editor().hint()
                  << window.window().statusBar()->currentMessage();
            window.document().undoStack().setIndex(0);
            window.collection().setCurrent(0);
        }
        const QString found = colorbanWordsIn(texts + textsOf(window));
        QVERIFY2(found.isEmpty(), qUtf8Printable(found));
    }

    void colorbansControlsComeWithTheConversion() {
        CollectionWindow window(kLevels, "a.sok");
        const auto controls = [&] {
            const QRegularExpression ids(
                R"(^(dock\.(dress|rules)|palette\.all|board\.recolour\.1|collection\.publish)$)");
            return window.editor().findChildren<QObject*>(ids).size();
        };
        QCOMPARE(controls(), 0);
        const Document& original = window.document();
        window.trigger("collection.convert");
        QCOMPARE(controls(), 5);
        QCOMPARE(window.collection().collection().size(), 7);
        QVERIFY(!original.isModified());
    }

    void aTypedColorbanMapOffersTheConversion() {
        CollectionWindow window(kLevels, "a.sok");
        window.document().replaceText("Type", Text(kLevels + '\n' + fixtures::colorbanMap("#@$.#")));
        QVERIFY(window.find<Banner>("conversion")->isVisible());
        window.document().undoStack().undo();
        QVERIFY(!window.find<Banner>("conversion")->isVisible());
    }

    void aFileWithNoLevelsShowsNoColours() {
        CollectionWindow window("#@$.#\n", "a.sok");
        window.trigger("maps.delete");
        QCOMPARE(window.collection().collection().size(), 0);
        QVERIFY(window.collection().shownBoard().cells.isEmpty());
        window.play("r");
        window.trigger("maps.add");
        QVERIFY(window.collection().map()->isPlain());
    }

    void digitsPickPiecesAndNoColours() {
        CollectionWindow window(kLevels, "a.sok");
        window.canvas()->setFocus();
        window.press(Qt::Key_3);
        window.click({5, 2});
        QVERIFY(window.text().startsWith("#######\n#@$ . #\n#  * $#\n"));
    }
};

TRIPTYCH_TEST(WordsTest)

} // namespace triptych::colorban

#include "words_test.moc"
