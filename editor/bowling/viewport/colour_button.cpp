#include "editor/bowling/viewport/colour_button.h"

#include <QColorDialog>

namespace triptych::bowling {

ColourButton::ColourButton() {
    setIconSize({36, 16});
    connect(this, &QToolButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(m_colour, this, accessibleName()); picked.isValid()) {
            showColour(picked);
            emit chosen(picked);
        }
    });
}

void ColourButton::showColour(const QColor& colour) {
    m_colour = colour;
    QPixmap swatch(iconSize() * 2);
    swatch.fill(colour);
    setIcon(swatch);
    setAccessibleDescription(colour.name());
}

} // namespace triptych::bowling
