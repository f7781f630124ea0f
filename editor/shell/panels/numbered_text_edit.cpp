#include "editor/shell/panels/numbered_text_edit.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

namespace triptych {

NumberedTextEdit::NumberedTextEdit(QWidget* parent) : TextBox(parent), m_gutter(new QWidget(this)) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &NumberedTextEdit::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void NumberedTextEdit::setFirstLineNumber(qsizetype number) {
    m_firstLineNumber = number;
    placeGutter();
}

void NumberedTextEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool NumberedTextEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void NumberedTextEdit::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(m_firstLineNumber + blockCount())) + 14;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void NumberedTextEdit::paintGutter() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_gutter->height())
            break;
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - 6, line.height()), Qt::AlignRight,
                         QString::number(m_firstLineNumber + block.blockNumber()));
    }
}

} // namespace triptych
