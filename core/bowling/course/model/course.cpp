#include "core/bowling/course/model/course.h"

#include <QRegularExpression>
#include <QSet>

namespace triptych::bowling {

bool Course::has(PartKind kind) const {
    return std::ranges::find(parts, kind, &Part::kind) != parts.end();
}

int Course::add(Part part) {
    QStringList taken;
    for (const Part& other : parts)
        taken << other.title();
    part.name = freeName(part.title(), taken);
    parts.push_back(std::move(part));
    return partCount() - 1;
}

QString freeName(const QString& wanted, const QStringList& taken) {
    static const QRegularExpression numberAtEnd(R"( \d+$)");
    const QSet<QString> names(taken.begin(), taken.end());
    const QString stem = QString(wanted).remove(numberAtEnd);
    QString name = wanted;
    for (int number = 2; names.contains(name); ++number)
        name = stem + ' ' + QString::number(number);
    return name;
}

} // namespace triptych::bowling
