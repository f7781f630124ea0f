#pragma once

#include <QColor>

namespace triptych {

enum class Theme { Light, Dark };

void applyTheme(Theme theme);
Theme currentTheme();
/// The one nearer to the palette that the program started with.
Theme systemTheme();

/// Colours with a meaning, legible as text in the current theme. The rest comes from a widget's palette.
enum class Tone { Error, Warning, Good, Accent, Quiet, Keyword, Number, Name, Backdrop };
QColor themeColor(Tone tone);

} // namespace triptych
