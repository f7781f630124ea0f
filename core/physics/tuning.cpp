#include "core/physics/tuning.h"

#include "core/text/text.h"
#include "core/text/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace triptych::physics {

Result<TunableValues> readTunableValues(const QByteArray& json, const std::vector<Tunable>& tunables) {
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError)
        return failure(
            Tr::tr("Line %1 is not JSON: %2.").arg(Text(json).positionOf(fault.offset).line).arg(fault.errorString()));
    if (!document.isObject())
        return failure(Tr::tr("The constants must be one JSON object of names and numbers."));

    TunableValues values;
    const QJsonObject object = document.object();
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto tunable = std::ranges::find(tunables, member.key(), &Tunable::key);
        if (tunable == tunables.end()) {
            QStringList keys;
            std::ranges::transform(tunables, std::back_inserter(keys), &Tunable::key);
            return failure(Tr::tr("There is no constant “%1”. There are: %2.").arg(member.key(), keys.join(", ")));
        }
        const double value = member->toDouble();
        if (!member->isDouble() || value < tunable->least || value > tunable->greatest)
            return failure(Tr::tr("“%1” must be a number from %2 to %3.")
                               .arg(tunable->key)
                               .arg(tunable->least)
                               .arg(tunable->greatest));
        values.insert(tunable->key, value);
    }
    return values;
}

QByteArray writeTunableValues(const TunableValues& values, const std::vector<Tunable>& tunables) {
    QJsonObject object;
    for (const Tunable& tunable : tunables)
        object.insert(tunable.key, values.value(tunable.key, tunable.standard));
    return QJsonDocument(object).toJson();
}

} // namespace triptych::physics
