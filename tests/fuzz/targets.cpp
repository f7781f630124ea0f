#include "tests/fuzz/targets.h"

#include "core/text/encoding.h"
#include "tests/fuzz/trial.h"

#include <QMap>

namespace triptych::fuzz {
namespace {

const QMap<QString, void (*)(Trial&)> kTargets{
    {"table", tryTable},         {"config", tryConfig}, {"gamion", tryGamion}, {"scene", tryScene},
    {"scenelist", trySceneList}, {"trx", tryMesh},      {"zip", tryZip},       {"course", tryCourse},
    {"progress", tryProgress},   {"import", tryImport}, {"paste", tryPaste}};

} // namespace

QStringList targetNames() {
    return kTargets.keys();
}

Outcome exercise(const QString& target, const QByteArray& bytes) {
    const Result<Source> source = decode(bytes);
    if (!source)
        return {.isRefused = true};
    Trial trial(source->text);
    trial.expect(encode(*source) == bytes, "saving gives the same bytes");
    trial.inspect(checkEncoding(source->text));
    kTargets[target](trial);
    return trial.outcome();
}

} // namespace triptych::fuzz
