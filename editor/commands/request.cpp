#include "editor/commands/request.h"

#include "core/text/file_io.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

namespace triptych::cli {

Result<double> Request::number(const QString& option, double standard, double least, double greatest) const {
    if (!has(option))
        return standard;
    const std::optional<double> given = readNumber(value(option).toUtf8());
    if (!given || *given < least || *given > greatest)
        return failure(Tr::tr("--%1 takes a number from %2 to %3.").arg(option).arg(least).arg(greatest));
    return *given;
}

Result<int> Request::wholeNumber(const QString& option, int standard, int least, int greatest) const {
    if (!has(option))
        return standard;
    const std::optional<int> given = readWholeNumber(value(option).toUtf8());
    if (!given || *given < least || *given > greatest)
        return failure(Tr::tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(least).arg(greatest));
    return *given;
}

QString Request::pathValue(const QString& option) const {
    return safeToClean(value(option));
}

Result<QPointF> Request::pair(const QString& option) const {
    const QByteArrayList parts = value(option).toUtf8().split(',');
    const std::optional<double> x = readNumber(parts.front().trimmed());
    const std::optional<double> y = readNumber(parts.back().trimmed());
    if (parts.size() != 2 || !x || !y)
        return failure(Tr::tr("Give --%1 two numbers with a comma between them, such as 3,4.").arg(option));
    return QPointF(*x, *y);
}

Result<std::optional<QSize>> Request::size() const {
    if (!has("size"))
        return std::nullopt;
    const QByteArrayList parts = value("size").toLower().toUtf8().split('x');
    const QSize given(readWholeNumber(parts.front()).value_or(0), readWholeNumber(parts.back()).value_or(0));
    if (parts.size() != 2 || given.isEmpty() || std::max(given.width(), given.height()) > limits::kImageSide)
        return failure(Tr::tr("--size takes a width and a height from 1 to the limit of %1, such as 800x600.")
                           .arg(limits::kImageSide));
    return given;
}

Result<physics::TunableValues> Request::tunableValues(const std::vector<physics::Tunable>& tunables) const {
    if (!has("physics"))
        return physics::TunableValues();
    const Result<Source> file = readSource(value("physics"));
    if (!file)
        return failure(file.error());
    return physics::readTunableValues(file->text.bytes(), tunables).map_error([&](const QString& why) {
        return QString(value("physics") + ": " + why);
    });
}

} // namespace triptych::cli
