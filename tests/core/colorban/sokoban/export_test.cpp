#include "core/colorban/convert/convert.h"
#include "tests/core/colorban/authoring/snapshots.h"

#include <numeric>

namespace triptych::colorban {

using namespace fixtures;

class SokobanExportTest : public QObject {
    Q_OBJECT

    static Exported exported(const QByteArray& text, ExportFormat format) {
        const CollectionSnapshot snapshot(parsed(text));
        std::vector<int> all(snapshot.collection().size());
        std::iota(all.begin(), all.end(), 0);
        return exportMaps(snapshot, all, format).value();
    }

private slots:
    void aSokFileComesOutAsItWentIn() {
        const QByteArray text = ":: By hand\nCollection: Porches\nAuthor: Us\n\n######\n#@$ .*\n######\nTitle: "
                                "One\nAuthor: First\nAuthor: Second\n\nSolution\nR*R\nAuthor: Runner\n";
        const Exported sok = exported(text, ExportFormat::Sok);
        QCOMPARE(sok.bytes, text);
        QCOMPARE(sok.losses, {});
    }

    void whatASokFileCanHoldIsKept() {
        const Exported sok =
            exported(":::map=door\n#@$.#\n:::board_end\n:::class=easy\n\n:::optpath=1.1\nR\n", ExportFormat::Sok);
        QCOMPARE(sok.bytes, "#@$.#\nID: door\nComment:\nclass=easy\nComment-End:\n\nSolution (fewest moves)\nR\n");
        QCOMPARE(sok.losses, {});
    }

    void eachLossIsNamedWithItsMaps() {
        const QByteArray text = "/{\n\"games\": {\"g\": {\"basekey\": \"sokoban\"}}\n/}\n" +
                                colorbanMap("#@$.#", ":::title=a\\nb\n").repeated(2) +
                                colorbanMap("#@$.#", ":::playpath\nR\n\n").repeated(7);
        QCOMPARE(exported(text, ExportFormat::Xsb).losses,
                 (QStringList{"the envelope's games, albums and other definitions",
                              "line breaks in titles and credits (maps 1, 2)",
                              "playpaths (maps 3, 4, 5, 6, 7 and 2 more)"}));
        QCOMPARE(exported(":::map=k\n#@$.#\n:::board_end\n:::title=T\n", ExportFormat::Slc).losses,
                 {"the keys of maps (map 1)"});
        QCOMPARE(exported("; 7\n#@$.#\nTitle: T\n", ExportFormat::Slc).losses, {"notes and credits (level 1)"});
    }
};

TRIPTYCH_TEST(SokobanExportTest)

} // namespace triptych::colorban

#include "export_test.moc"
