#pragma once

#include "editor/shell/document/preferences.h"

#include <QWidget>

namespace triptych {

/// The setting that holds a language's code. If it is unset, the system's language is used.
inline const QString kLanguageKey = "look/language";
/// The setting that holds "light" or "dark". If it is unset, the system's theme is used.
inline const QString kThemeKey = "look/theme";

/// Applies the theme that the preferences name.
void applyChosenTheme(const Preferences& preferences);

/// The page of Preferences for the language and the theme.
class GeneralPage : public QWidget {
    Q_OBJECT

public:
    explicit GeneralPage(Preferences& preferences, QWidget* parent = nullptr);

signals:
    void restartRequested();
};

} // namespace triptych
