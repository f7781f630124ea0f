#include "tests/support/run_cli.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace triptych::test {

CliRun runCli(const QStringList& arguments, const QString& locale) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    environment.insert("LC_ALL", locale);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/triptych-cli", arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {.err = process.errorString()};
    const QByteArray out = process.readAllStandardOutput();
    return {process.exitCode(), QString::fromUtf8(out), QString::fromUtf8(process.readAllStandardError()),
            QJsonDocument::fromJson(out).object()};
}

} // namespace triptych::test
