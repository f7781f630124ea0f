#include "tests/editor/project/project_window.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <random>

namespace triptych {
namespace {

/// Uses the project panel at random, with unsaved edits in tabs, while another program adds and removes files. It goes
/// ahead with whatever promises to break nothing.
class ProjectMonkey {
public:
    ProjectMonkey(test::ProjectWindow& window, unsigned seed) : m_window(window), m_random(seed) {
        QObject::connect(&m_answering, &QTimer::timeout, &m_answering, [this] { answerDialog(); });
        m_answering.start(5);
    }

    int previews() const { return m_previews; }

    void act() {
        const int choice = below(100);
        if (choice < 30)
            click();
        else if (choice < 40)
            pressKey();
        else if (choice < 75)
            triggerAction();
        else if (choice < 82)
            m_window.find<QLineEdit>("project.search")->setText(below(2) == 0 ? QString() : any({"a", "caf", "zz"}));
        else if (choice < 90)
            useTabs();
        else if (const QString stray = "levels/stray" + QString::number(below(3)) + ".sok";
                 !QFile::remove(m_window.folder().path(stray)))
            m_window.folder().write(stray, "#####\n#@$.#\n#####\n");
        QTest::qWait(below(8));
    }

    /// Returns what is wrong: a name that leads nowhere, on the disk or in a tab, or unsaved work that was lost or
    /// saved.
    QString inspect() {
        const Project& project = m_window.project();
        for (const Files& files : {Files(), project.files()}) {
            const FolderListing listing = *listFolder(project.folder(), project.formats(), files);
            for (const ListedFile& file : listing.files) {
                for (const QString& path : file.referred) {
                    if (!QFileInfo::exists(path))
                        return file.path + " names the missing " + path;
                }
            }
        }
        for (const QPointer<Document>& document : std::as_const(m_edited)) {
            if (document && (!document->isModified() || !document->text().bytes().endsWith(kMark)))
                return document->name() + " has lost its unsaved edit.";
            if (document && !document->name().startsWith("stray") && !QFileInfo::exists(document->path()))
                return document->name() + " has lost its file.";
        }
        return {};
    }

private:
    static constexpr const char* kMark = "\n\n \n";

    int below(qsizetype end) { return static_cast<int>(m_random() % static_cast<size_t>(end)); }
    QString any(const QStringList& choices) { return choices[below(choices.size())]; }

    void click() {
        QWidget* rows = m_window.panel().view().viewport();
        const QPoint point{below(rows->width()), below(std::min(rows->height(), 450))};
        QTest::mouseClick(rows, Qt::LeftButton, below(5) == 0 ? Qt::ControlModifier : Qt::NoModifier, point);
        if (below(6) == 0)
            QTest::mouseDClick(rows, Qt::LeftButton, {}, point);
    }

    void pressKey() {
        constexpr std::array kKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_End, Qt::Key_Return};
        QTest::keyClick(&m_window.panel().view(), kKeys[below(kKeys.size())]);
    }

    void triggerAction() {
        // Left to chance, the selection would mostly be empty.
        if (const std::vector<ListedFile>& files = m_window.project().listing()->files; below(3) != 0)
            m_window.panel().reveal({files[below(std::ssize(files))].path});
        const QString id =
            any({"rename", "rename", "rename", "rename", "move", "duplicate", "trash", "open", "checkAll", "stop",
                 "onlyTrouble", "newFolder", "new.table", "new.sokoban", "export", "copyPath"});
        m_window.trigger("project." + id);
    }

    void useTabs() {
        Tab* tab = m_window.tabs().all().value(below(m_window.tabs().count() + 1));
        if (!tab || tab->document().path().isEmpty())
            return;
        Document& document = tab->document();
        if (m_window.tabs().count() > 4) {
            document.undoStack().setClean();
            m_window.tabs().closeTab(tab);
        } else if (!m_edited.contains(&document)) {
            document.apply("Type", {{Span::at(document.text().size()), kMark}});
            m_edited << &document;
        }
    }

    void answerDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog))
            return;
        bool agrees = below(6) != 0 && !qobject_cast<QMessageBox*>(dialog);
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            // Every answer lies in the test's own folder.
            files->findChild<QLineEdit*>("fileNameEdit")->setText(m_window.pathOf({}));
        } else if (dialog->objectName() == "project.name") {
            auto* name = static_cast<QInputDialog*>(dialog);
            name->setTextValue(any({"x", "é", "a b", "deep/", "../", "."}) + name->textValue().right(20));
        } else if (dialog->objectName() == "preview") {
            const QList<QPushButton*> buttons = dialog->findChildren<QPushButton*>();
            agrees = agrees && dialog->windowTitle() != "Export" && dialog->windowTitle() != "Move to Trash" &&
                     std::ranges::count(buttons, "Go Ahead Anyway", &QPushButton::text) == 0;
            m_previews += agrees ? 1 : 0;
        }
        if (agrees)
            dialog->accept();
        else
            dialog->reject();
    }

    test::ProjectWindow& m_window;
    std::mt19937 m_random;
    QList<QPointer<Document>> m_edited;
    int m_previews = 0;
    QTimer m_answering;
};

QStringList pathsOf(const FolderListing& listing) {
    QStringList paths;
    for (const ListedFile& file : listing.files)
        paths << file.path + file.titles.join('|');
    return paths;
}

} // namespace

class ProjectMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomUseBreaksNoReferenceAndLosesNoWork() {
        const int steps = qEnvironmentVariable("TRIPTYCH_MONKEY_STEPS", "250").toInt();
        test::ProjectWindow window;
        const QAbstractItemModelTester tester(&window.panel().model());
        ProjectMonkey monkey(window, qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toUInt());
        for (int step = 0; step < steps; ++step) {
            monkey.act();
            QCOMPARE(monkey.inspect(), QString());
        }
        qInfo("%d steps went ahead with %d changes to several files.", steps, monkey.previews());
        QVERIFY(monkey.previews() > 0);
        const Project& project = window.project();
        const QStringList fresh = pathsOf(*listFolder(project.folder(), project.formats(), project.files()));
        QTRY_COMPARE_WITH_TIMEOUT(pathsOf(*project.listing()), fresh, 30'000);
    }
};

TRIPTYCH_TEST(ProjectMonkeyTest)

} // namespace triptych

#include "project_monkey_test.moc"
