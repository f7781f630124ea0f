#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace triptych::test {

struct CliRun {
    int status = -1;
    QString out;
    QString err;
    QJsonObject json; ///< empty unless all of the output is one JSON object
};

/// Runs the built triptych-cli with no display. The test's target must depend on triptych-cli.
CliRun runCli(const QStringList& arguments, const QString& locale = "C.UTF-8");

} // namespace triptych::test
