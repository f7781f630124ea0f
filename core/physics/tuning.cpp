#include "core/physics/tuning.h"

#include "core/text/text.h"
#include "core/text/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace triptych::physics {

Result<KnobValues> readKnobValues(const QByteArray& json, const std::vector<Knob>& knobs) {
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError)
        return failure(
            Tr::tr("Line %1 is not JSON: %2.").arg(Text(json).positionOf(fault.offset).line).arg(fault.errorString()));
    if (!document.isObject())
        return failure(Tr::tr("The constants must be one JSON object of names and numbers."));

    KnobValues values;
    const QJsonObject object = document.object();
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto knob = std::ranges::find(knobs, member.key(), &Knob::key);
        if (knob == knobs.end()) {
            QStringList keys;
            std::ranges::transform(knobs, std::back_inserter(keys), &Knob::key);
            return failure(Tr::tr("There is no constant “%1”. There are: %2.").arg(member.key(), keys.join(", ")));
        }
        const double value = member->toDouble();
        if (!member->isDouble() || value < knob->least || value > knob->greatest)
            return failure(
                Tr::tr("“%1” must be a number from %2 to %3.").arg(knob->key).arg(knob->least).arg(knob->greatest));
        values.insert(knob->key, value);
    }
    return values;
}

QByteArray writeKnobValues(const KnobValues& values, const std::vector<Knob>& knobs) {
    QJsonObject object;
    for (const Knob& knob : knobs)
        object.insert(knob.key, values.value(knob.key, knob.standard));
    return QJsonDocument(object).toJson();
}

} // namespace triptych::physics
