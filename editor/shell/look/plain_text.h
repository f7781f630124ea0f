#pragma once

#include <QString>

class QFormLayout;
class QLabel;
class QWidget;

/// Qt guesses whether a string is HTML, and reads & as a mark. These keep what users wrote as they wrote it.
namespace triptych {

/// Returns a new label that wraps, and never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Returns such a label in the theme's quiet colour, for hints.
QLabel* quietLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Returns such a label for a heading.
QLabel* headingLabel(const QString& text, QWidget* parent = nullptr);
/// Returns the text in a form that a tooltip shows as it is.
QString plainToolTip(const QString& text);
/// Returns the text with each & doubled, so that a menu entry, a tab or a button shows it as it is.
QString withoutMnemonics(QString text);

/// Gives a control its object name, accessible name and tooltip.
void describe(QWidget* control, const QString& id, const QString& name, const QString& help);
/// Adds a described control to a form.
void addField(QFormLayout* form, QWidget* control, const QString& id, const QString& name, const QString& help);

} // namespace triptych
