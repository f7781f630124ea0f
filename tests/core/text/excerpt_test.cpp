#include "core/text/excerpt.h"
#include "tests/support/test.h"

namespace triptych {

class ExcerptTest : public QObject {
    Q_OBJECT

    static Excerpt whole(const QByteArray& bytes) { return Excerpt::around(Text(bytes), 0); }

private slots:
    void showsEachLineEndAndStrayByteAsOneCharacter() {
        const Excerpt excerpt = whole("a\r\n\xE9\r\u2029\u00A0");
        QCOMPARE(excerpt.shown(excerpt.span()), QString("a\n\uFFFD\n\uFFFD\u00A0"));
    }

    void caretsAndOffsetsAgree() {
        const Excerpt excerpt = whole("é\r\n😀x");
        QCOMPARE(excerpt.caretAt(8), (Excerpt::Caret{1, 2}));
        QCOMPARE(excerpt.offsetAt({1, 2}), 8);
    }

    void aTypedLineBreakIsTheFilesOwn() {
        QCOMPARE(whole("ab\r\n").typed({0, 1}, 0, "\u2029"), (Edits{{{1, 1}, "\r\n"}}));
    }

    void whatIsTypedOverItselfKeepsItsBytes() {
        // Qt often reports a change as the whole text removed and added again.
        QCOMPARE(whole("\xE9\rb\n").typed({0, 0}, 5, QString("\uFFFD\nB\n")), (Edits{{{2, 3}, "B"}}));
    }

    void aHugeLineGivesAPartThatSplitsNoCharacter() {
        const Text text(QByteArray("é").repeated(50'000));
        const Excerpt excerpt = Excerpt::around(text, 50'001);
        QVERIFY(!excerpt.isWhole());
        QVERIFY(excerpt.span().contains(50'001));
        QVERIFY(text.slice(excerpt.span()).isValidUtf8());
    }
};

TRIPTYCH_TEST(ExcerptTest)

} // namespace triptych

#include "excerpt_test.moc"
