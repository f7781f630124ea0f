#pragma once

#include <QJsonObject>
#include <QStringList>
#include <functional>

namespace triptych::cli {

/// A list of objects in an answer's JSON that is too long to hold in memory. Each is made just before it is printed.
struct LongList {
    QString name;
    qsizetype size = 0;
    /// Makes one object. It is called in order, after the command has returned, so it must own all that it reads.
    std::function<QJsonObject(qsizetype index)> objectAt;
};

/// What a command found. A command that cannot do its work returns a failure in its place, which is exit status 2.
struct Answer {
    QJsonObject json; ///< Printed with --json.
    QString text;     ///< Printed without --json, and made of whole lines.
    bool yes = true;  ///< False makes the exit status 1.
    /// Says why a part of the work failed, one reason to a line. The rest is still printed, and the exit status is 2.
    QString error;
    QString note;                    ///< A line for standard error that leaves the exit status as it is.
    std::vector<LongList> longLists; ///< Further members of `json`.
};

/// Prints the answer as text or as JSON, and returns the exit status.
int print(const Answer& answer, bool asJson);
/// Prints why nothing was done on standard error, and returns the exit status 2.
int refuse(const QString& why);

} // namespace triptych::cli
