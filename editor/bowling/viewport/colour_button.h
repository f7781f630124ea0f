#pragma once

#include <QToolButton>

namespace triptych::bowling {

/// A swatch that opens the colour dialog.
class ColourButton : public QToolButton {
    Q_OBJECT

public:
    ColourButton();

    QColor colour() const { return m_colour; }
    /// Shows the colour, and sends no signal.
    void showColour(const QColor& colour);

signals:
    void chosen(const QColor& colour);

private:
    QColor m_colour;
};

} // namespace triptych::bowling
