#pragma once

#include <QString>

/// Where the program keeps what belongs to its user. These are the platform's usual places, unless the environment
/// variable TRIPTYCH_HOME names a folder to hold them all.
namespace triptych {

inline constexpr const char* kHomeVariable = "TRIPTYCH_HOME";

/// Makes QSettings obey TRIPTYCH_HOME. Call it before any setting is read.
void placeSettings();
/// Returns the folder for recovery files and logs. It may not exist yet.
QString userDataFolder();
/// Returns the folder that samples are copied to. It may not exist yet.
QString userDocumentsFolder();

} // namespace triptych
