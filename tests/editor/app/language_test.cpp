#include "core/text/tr.h"
#include "editor/language/languages.h"
#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"
#include "translations/check/catalogue.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace triptych {

class LanguageTest : public QObject {
    Q_OBJECT

    static QString faultsOf(const QByteArray& message, const QByteArray& context = "triptych::Tr") {
        return catalogueFaults("<TS><context><name>" + context + "</name>" + message + "</context></TS>").join('\n');
    }

private slots:
    void theFirstWishThatCanBeMetWins() {
        QCOMPARE(firstSpoken({"fr-FR", "de-AT", "en"}), "de");
        QCOMPARE(firstSpoken({"en-GB", "ru"}), "en");
        QCOMPARE(firstSpoken({"C"}), "en");
    }

    void eachLanguageHasItsPluralsAndQtsOwnWords() {
        const auto spoken = [](const QString& code) {
            QObject owner;
            useLanguage(code, &owner);
            QStringList words;
            for (const int count : {1, 3, 5, 21})
                words << Tr::tr("%n move(s)", nullptr, count);
            words << QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove('&');
            return words.join(", ");
        };
        QCOMPARE(spoken("de"), "1 Zug, 3 Züge, 5 Züge, 21 Züge, Abbrechen");
        QCOMPARE(spoken("ru"), "1 ход, 3 хода, 5 ходов, 21 ход, Отмена");
        QCOMPARE(spoken("en"), "1 move, 3 moves, 5 moves, 21 moves, Cancel");
    }

    void theCommandLineFollowsTheSystemButNotItsCodesOrItsJson() {
        const test::ScratchFolder folder;
        const QString scene = folder.write(
            "a.scene", test::contentsOf(test::sourcePath("resources/samples/bowling/bend.scene")) + "stray");
        const QString table = folder.write("a.map", "1 3 16\n*****\n*1<2*\n*****\n");
        const QString english = test::runCli({"check", table}).out;
        const QString german = test::runCli({"check", table}, "de_DE.UTF-8").out;
        QVERIFY(english.contains("no pocket"));
        QVERIFY(german.contains("keine Tasche"));
        QVERIFY(german.contains(":3:3: error: ") && german.contains(" [unknown-symbol]\n"));
        for (const QString& path : {scene, table}) {
            const test::CliRun plain = test::runCli({"check", path, "--json"});
            QCOMPARE(plain.status, 1);
            QCOMPARE(test::runCli({"check", path, "--json"}, "ru_RU.UTF-8").out, plain.out);
        }
    }

    void theManPageHasEveryOption() {
        const QString page = test::contentsOf(test::sourcePath("packaging/triptych-cli.1.in")).replace("\\-", "-");
        const QString help = test::runCli({"--help"}).out;
        QVERIFY(help.contains("--json"));
        for (const QRegularExpressionMatch& option : QRegularExpression("--[a-z-]+").globalMatch(help))
            QVERIFY2(page.contains(option.captured()), qUtf8Printable(option.captured()));
    }

    void theCheckFindsWhatIsMissingOrWouldShowWrongly() {
        const QByteArray source = "<message><source>%1 of %L2</source>";
        const QByteArray sound = source + "<translation>%L2: %1</translation></message>";
        QCOMPARE(faultsOf(sound), "");
        QCOMPARE(faultsOf(sound, "Tab"), "lupdate misread its class: Tab: %1 of %L2");
        QCOMPARE(faultsOf(source + "<translation type='unfinished'>%1 %L2</translation></message>"),
                 "not translated: triptych::Tr: %1 of %L2");
        QVERIFY(faultsOf(source + "<translation>%1 %2</translation></message>").startsWith("its placeholders differ"));
        const QByteArray plural =
            "<message numerus='yes'><source>%n</source><translation><numerusform>%n</numerusform>";
        QCOMPARE(faultsOf(plural + "</translation></message>"), "");
        QVERIFY(faultsOf(plural + "<numerusform/></translation></message>").startsWith("not translated"));
        QVERIFY(faultsOf(plural + "<numerusform>a</numerusform></translation></message>").startsWith("its place"));
        QVERIFY(faultsOf(sound + "<open>").startsWith("line 1"));
    }
};

TRIPTYCH_TEST(LanguageTest)

} // namespace triptych

#include "language_test.moc"
