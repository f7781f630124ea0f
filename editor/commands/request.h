#pragma once

#include "core/physics/tuning.h"
#include "core/text/exporter.h"

#include <QHash>
#include <QPointF>
#include <QSize>
#include <optional>

namespace triptych::cli {

/// The operands and options of one run. The functions that read an option fail with a message that names it.
struct Request {
    QString path;
    Source source;
    QString output; ///< OUT, or the value of -o.
    QString target; ///< The id of the format to write, if the command declares its outputs.
    QHash<QString, QString> options;
    std::vector<Request> inputs; ///< For `PATH...`, one request for each file, with the same options.

    bool has(const QString& option) const { return options.contains(option); }
    QString value(const QString& option) const { return options.value(option); }

    /// Returns the option's value, which must be from `least` to `greatest`, or `standard` if it is not given.
    Result<double> number(const QString& option, double standard, double least, double greatest) const;
    /// Does the same as number(), for a whole number.
    Result<int> wholeNumber(const QString& option, int standard, int least, int greatest) const;
    /// Returns the value of an option that names a file or a folder, in a form that is safe to clean.
    QString pathValue(const QString& option) const;
    /// Reads the option as "X,Y". It fails if the option is not given.
    Result<QPointF> pair(const QString& option) const;
    /// Reads --size WxH, and returns nothing if it is not given.
    Result<std::optional<QSize>> size() const;
    /// Reads the file that --physics names, and returns no values if it is not given.
    Result<physics::TunableValues> tunableValues(const std::vector<physics::Tunable>& tunables) const;
    /// Returns the file as an exporter takes it.
    LevelFile levelFile() const { return {path, source}; }
};

} // namespace triptych::cli
