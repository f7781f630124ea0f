#pragma once

#include "editor/shell/document/preferences.h"

#include <QDBusConnection>
#include <QDBusVariant>

namespace triptych {

/// The setting that holds "dark" or "light" if the desktop prefers one. It is kept between runs, so that the window
/// starts in the right colours without waiting for the desktop's answer.
inline const QString kDesktopThemeKey = "look/desktopTheme";

/// Follows the desktop's dark mode, as GNOME and KDE tell it through the settings portal.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    /// Asks the portal, which has the name `service` on that bus, and returns without waiting.
    DesktopTheme(Preferences& preferences, QDBusConnection bus, const QString& service);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    Preferences& m_preferences;
};

/// Begins to follow the user's desktop once the window is up.
void followDesktopTheme(Preferences& preferences);

} // namespace triptych
