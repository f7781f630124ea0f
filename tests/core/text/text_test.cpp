#include "core/text/lines.h"
#include "core/text/text.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

namespace triptych {

class TextTest : public QObject {
    Q_OBJECT

    static QByteArray noise(QRandomGenerator& random, int size) {
        QByteArray bytes(size, ' ');
        for (char& byte : bytes)
            byte = "ab\r\n\r\nc"[random.bounded(7)];
        return bytes;
    }

private slots:
    void countsAllThreeLineEnds() {
        const Text text("a\nb\r\nc\rd");
        QCOMPARE(text.lineCount(), 4);
        QCOMPARE(text.slice(text.lineSpan(1)), "b");
        QCOMPARE(text.slice(text.lineSpan(2)), "c");
        QCOMPARE(text.lineOf(4), 1);
        QCOMPARE(text.lineOf(5), 2);
    }

    void columnsCountCharacters() { QCOMPARE(Text("x\né😀z").positionOf(8), (Position{2, 3})); }

    void newLinesFollowTheirNeighbours() {
        QCOMPARE(Text("a\nb\r\nc").lineEndNear(0), "\n");
        QCOMPARE(Text("a\nb\r\nc").lineEndNear(6), "\r\n");
        QCOMPARE(Text().lineEndNear(0), "\n");
    }

    void insertionsAtOneOffsetKeepTheirOrder() {
        QCOMPARE(Text("ad").edited({{{1, 2}, "D"}, {Span::at(1), "b"}, {Span::at(1), "c"}}).bytes(), "abcD");
    }

    void differenceSplitsNoCharacter() {
        QCOMPARE(difference("aéb", "aèb", 10), (Edits{{{11, 13}, "è"}}));
        QCOMPARE(difference("a\r\n", "a\n"), (Edits{{{1, 3}, "\n"}}));
        QVERIFY(difference("same", "same").empty());
    }

    void editsAgreeWithAPlainByteArray() {
        QRandomGenerator random(1);
        QByteArray plain = noise(random, 150'000);
        Text text(plain);
        for (int round = 0; round < 40; ++round) {
            Edits edits;
            for (qsizetype limit = plain.size(); limit > 0 && edits.size() < 3;) {
                const qsizetype end = round % 3 == 0 ? limit / 32768 * 32768 : random.bounded(limit + 1);
                limit = std::max<qsizetype>(0, end - 1 - random.bounded(round % 5 == 0 ? 40'000 : 4));
                edits.push_back({{limit, end}, noise(random, random.bounded(round % 4 == 0 ? 40'000 : 4))});
                plain.replace(limit, end - limit, edits.back().text);
            }
            const Text next = text.edited(edits);
            QCOMPARE(next.bytes(), plain);
            QVERIFY(next.edited(text.inverse(edits)) == text);
            text = next;

            const std::vector<Line> lines = splitLines(plain + 'x');
            QCOMPARE(text.lineCount(), std::ssize(lines));
            const qsizetype line = random.bounded(text.lineCount() - 1);
            QCOMPARE(text.lineSpan(line), lines[line].span);
            QCOMPARE(text.lineOf(lines[line].next - 1), line);
        }
    }
};

TRIPTYCH_TEST(TextTest)

} // namespace triptych

#include "text_test.moc"
