#pragma once

#include "editor/shell/document/preferences.h"

#include <QWidget>

namespace triptych {

/// A language's code; unset for the system's.
inline const QString kLanguageKey = "look/language";
/// "light" or "dark"; unset for the system's.
inline const QString kThemeKey = "look/theme";

void applyChosenTheme(const Preferences& preferences);

/// The language and the theme.
class GeneralPage : public QWidget {
    Q_OBJECT

public:
    explicit GeneralPage(Preferences& preferences, QWidget* parent = nullptr);

signals:
    void restartRequested();
};

} // namespace triptych
