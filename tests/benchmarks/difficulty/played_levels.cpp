#include "tests/benchmarks/difficulty/played_levels.h"

#include "core/colorban/levels/collection_snapshot.h"
#include "core/text/file_io.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <ctime>

namespace triptych::colorban {

double processorMilliseconds() {
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

const std::vector<PlayedLevel>& playedLevels() {
    static const std::vector<PlayedLevel> all = [] {
        std::vector<PlayedLevel> levels;
        const QByteArray bytes = readBytes(TRIPTYCH_CORPUS "/human-difficulty.json").value_or(QByteArray());
        for (const QJsonValue entry : QJsonDocument::fromJson(bytes).array()) {
            const Collection collection(Text(entry["board"].toString().toUtf8()));
            const Level level = CollectionSnapshot(collection).level(0);
            const double begin = processorMilliseconds();
            const Rating rating = rate(level.board, level.game, {.solverPositions = SIZE_MAX});
            levels.push_back({entry["collection"].toString(), level.board, level.game, entry["failed"].toDouble(),
                              rating, processorMilliseconds() - begin});
        }
        return levels;
    }();
    return all;
}

} // namespace triptych::colorban
