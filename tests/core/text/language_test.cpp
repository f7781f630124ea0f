#include "tests/support/test.h"

namespace triptych {

/// Each test program turns the plurals on, as the editor does.
class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void englishHasItsPlurals() {
        QCOMPARE(tr("%n box(es) and pin(s)", nullptr, 1), "1 box and pin");
        QCOMPARE(tr("%n box(es) and pin(s)", nullptr, 0), "0 boxes and pins");
        QCOMPARE(tr("Time(s)"), "Time(s)");
    }
};

TRIPTYCH_TEST(LanguageTest)

} // namespace triptych

#include "language_test.moc"
