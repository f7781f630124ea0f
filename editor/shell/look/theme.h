#pragma once

#include <QColor>

namespace triptych {

enum class Theme { Light, Dark };

/// Gives the whole application the theme's style and palette.
void applyTheme(Theme theme);
Theme currentTheme();
/// Returns the theme that is nearer to the palette that the program started with.
Theme systemTheme();

/// Colours with a meaning, legible as text in the current theme. The rest comes from a widget's palette.
enum class Tone { Error, Warning, Good, Accent, Quiet, Keyword, Number, Name, Backdrop };
/// Returns the tone's colour in the current theme.
QColor themeColor(Tone tone);

} // namespace triptych
