#include "editor/colorban/parts/panel.h"

#include "editor/shell/look/dialogs.h"

#include <QIcon>
#include <QPainter>

namespace triptych::colorban {

bool applyOrTell(QWidget* parent, Document& document, const QString& stepName, const Result<Edits>& edits,
                 const QString& field) {
    if (edits)
        document.apply(stepName, *edits, field);
    return succeeded(parent, edits);
}

QIcon breedIcon(const Look& look, Breed breed, std::optional<QPoint> start) {
    constexpr QSize kPixels(48, 48);
    QPixmap picture(kPixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.drawImage(0, 0, look.piece(kBlackGround, kPixels));
    painter.drawImage(0, 0, look.piece(breed, kPixels, start));
    painter.end();
    return picture;
}

Panel::Panel(CollectionDocument& document) : m_document(document) {
    document.onChange(Change::AllButDrags, this, &Panel::outdate);
}

void Panel::setOnScreen(bool onScreen) {
    m_onScreen = onScreen;
    if (m_stale)
        outdate();
}

void Panel::outdate() {
    m_stale = !m_onScreen;
    if (m_onScreen)
        refresh();
}

bool Panel::apply(const QString& stepName, const Result<Edits>& edits, const QString& field) {
    const bool applied = applyOrTell(this, m_document, stepName, edits, field);
    // What the user entered may have been refused, or may have changed nothing.
    if (!applied || edits->empty())
        outdate();
    return applied;
}

} // namespace triptych::colorban
