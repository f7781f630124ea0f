#pragma once

#include <QTemporaryDir>

namespace triptych::test {

/// Puts the settings, the recovery files and the copies of samples into a temporary folder, on every platform, for this
/// program and for those that it starts. Each test or benchmark program makes one before its application object.
class IsolatedHome {
public:
    IsolatedHome();

private:
    QTemporaryDir m_folder;
};

/// Removes all settings, and the stored progress. It ends the program, and removes nothing, if they are not in an
/// IsolatedHome.
void resetSettings();

} // namespace triptych::test
