#pragma once

#include "core/physics/tuning.h"
#include "core/text/encoding.h"

#include <QHash>
#include <QPointF>
#include <QSize>
#include <optional>

namespace triptych::cli {

/// One file and the options that came with it. The readers of options fail with a message that names the option.
struct Request {
    QString path;
    Source source;
    /// `convert`'s OUT, or the value of -o.
    QString output;
    QHash<QString, QString> options;

    bool has(const QString& option) const { return options.contains(option); }
    QString value(const QString& option) const { return options.value(option); }

    Result<double> number(const QString& option, double standard, double least, double greatest) const;
    Result<int> wholeNumber(const QString& option, int standard, int least, int greatest) const;
    /// "X,Y". The option must be there.
    Result<QPointF> pair(const QString& option) const;
    /// --size WxH, if it is given.
    Result<std::optional<QSize>> size() const;
    /// The file of --physics; no values if there is none.
    Result<physics::KnobValues> knobValues(const std::vector<physics::Knob>& knobs) const;
    /// What `convert` should write: --to, else OUT's ending, in lower case.
    QString target() const;
};

} // namespace triptych::cli
