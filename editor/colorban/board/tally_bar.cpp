#include "editor/colorban/board/tally_bar.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QPainter>

namespace triptych::colorban {

TallyBar::TallyBar(CollectionDocument& document) : m_document(document) {
    describe(this, "tally", document.say(tr("Boxes and targets"), tr("Boxes and goals")), {});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document.onChange(Change::Shown, this, &TallyBar::count);
    document.onChange(Change::Look, this, qOverload<>(&QWidget::update));
    count();
}

void TallyBar::count() {
    m_tally = tallyOf(m_document.shownBoard());
    QStringList lines;
    for (int colour = 0; colour < kColours; ++colour) {
        const int boxes = m_tally[Breed::of(Race::Box, colour).index()];
        const int targets = m_tally[Breed::of(Race::Target, colour).index()];
        if (boxes + targets > 0 && colour == kBlack && m_document.isSokoban())
            lines << tr("%n box(es)", nullptr, boxes) + ", " + tr("%n goal(s)", nullptr, targets);
        else if (boxes + targets > 0)
            lines << colourLabel(colour) + ": " + tr("%n box(es)", nullptr, boxes) + ", " +
                         tr("%n target(s)", nullptr, targets);
    }
    setAccessibleDescription(lines.isEmpty()
                                 ? m_document.say(tr("No box or target is in play."), tr("No boxes or goals yet."))
                                 : lines.join('\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    update();
}

void TallyBar::paintEvent(QPaintEvent* /*event*/) {
    // A dry run gives the length, so that many colours can be shrunk to fit.
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter dry(&nowhere);
    const double scale = std::min(1.0, static_cast<double>(width()) / paintCounts(dry));
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(0, height() * (1 - scale) / 2);
    painter.scale(scale, scale);
    paintCounts(painter);
}

int TallyBar::paintCounts(QPainter& painter) const {
    const int side = height() - 8;
    const QSize pixels = QSize(side, side) * devicePixelRatio();
    int x = 8;
    const auto write = [&](const QString& text, bool equal) {
        painter.setPen(equal ? palette().windowText().color() : themeColor(Tone::Warning));
        painter.drawText(QRect(x, 0, width(), height()), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + 5;
    };
    const auto show = [&](Breed breed, bool equal) {
        for (const Breed piece : {kBlackGround, breed})
            painter.drawImage(QRect(x, 4, side, side), m_document.look().piece(piece, pixels));
        x += side + 3;
        write(QString::number(m_tally[breed.index()]), equal);
    };
    for (int colour = 0; colour < kColours; ++colour) {
        const Breed box = Breed::of(Race::Box, colour);
        const Breed target = Breed::of(Race::Target, colour);
        if (m_tally[box.index()] + m_tally[target.index()] == 0)
            continue;
        const bool equal = m_tally[box.index()] == m_tally[target.index()];
        show(box, equal);
        if (!equal)
            write("≠", equal);
        show(target, equal);
        x += 12;
    }
    if (x == 8)
        write(accessibleDescription(), true);
    return x;
}

} // namespace triptych::colorban
