#include "tests/support/isolated_home.h"

#include "core/text/user_folders.h"

#include <QDir>
#include <QSettings>

namespace triptych::test {

IsolatedHome::IsolatedHome() {
    if (!m_folder.isValid())
        qFatal("There is no temporary folder to keep the settings in.");
    // Qt's own file dialog keeps its history under XDG_CONFIG_HOME.
    for (const char* variable : {kHomeVariable, "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(m_folder.path()));
    placeSettings();
}

void resetSettings() {
    QSettings settings;
    if (settings.format() != QSettings::IniFormat || !settings.fileName().startsWith(QDir::tempPath()))
        qFatal("The settings in %s are not a test's.", qUtf8Printable(settings.fileName()));
    settings.clear();
    QFile::remove(userDataFolder() + "/progress.sqlite");
}

} // namespace triptych::test
