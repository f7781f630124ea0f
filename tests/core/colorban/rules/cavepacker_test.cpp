#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/levels/replay.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class CavepackerTest : public QObject {
    Q_OBJECT

private slots:
    void everySolutionOfDebiansLevelsWins() {
        const QFileInfoList solutions = QDir("/usr/share/games/cavepacker/maps").entryInfoList({"*.sol"});
        if (solutions.isEmpty())
            QSKIP("cavepacker-data is not installed");
        for (const QFileInfo& solution : solutions) {
            const QString path = solution.filePath().chopped(3) + "sok";
            const CollectionSnapshot snapshot(Collection(Files().read(path).value()), path);
            const Level level = snapshot.level(0);
            const Replay result = replay(level.board, level.game, snapshot.playpaths(0).at(0).moves, true);
            QVERIFY2(result.isComplete() && result.play.isWon(), qPrintable(path));
        }
    }
};

TRIPTYCH_TEST(CavepackerTest)

} // namespace triptych::colorban

#include "cavepacker_test.moc"
