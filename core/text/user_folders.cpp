#include "core/text/user_folders.h"

#include <QSettings>
#include <QStandardPaths>

namespace triptych {
namespace {

QString chosenHome() {
    return qEnvironmentVariable(kHomeVariable);
}

} // namespace

void placeSettings() {
    if (chosenHome().isEmpty())
        return;
    // The native format is the registry on Windows and a daemon on macOS, and neither can be moved.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const QSettings::Scope scope : {QSettings::UserScope, QSettings::SystemScope})
        QSettings::setPath(QSettings::IniFormat, scope, chosenHome() + "/settings");
}

QString userDataFolder() {
    return chosenHome().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                                  : chosenHome() + "/data";
}

QString userDocumentsFolder() {
    return chosenHome().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Triptych"
                                  : chosenHome() + "/documents";
}

} // namespace triptych
