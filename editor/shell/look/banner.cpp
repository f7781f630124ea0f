#include "editor/shell/look/banner.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace triptych {

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(plainLabel()), m_row(new QHBoxLayout(this)) {
    m_row->setContentsMargins(12, 5, 8, 5);
    m_row->addWidget(m_label, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::present(const QString& text, const std::vector<Choice>& choices) {
    m_label->setText(text);
    for (QWidget* old : std::exchange(m_buttons, {})) {
        old->hide();
        old->deleteLater();
    }
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        button->setToolTip(plainToolTip(text));
        connect(button, &QPushButton::clicked, this, choice.run);
        m_row->addWidget(button);
        m_buttons << button;
    }
    show();
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor color = themeColor(Tone::Warning);
    painter.fillRect(0, 0, 4, height(), color);
    color.setAlpha(40);
    painter.fillRect(rect(), color);
}

} // namespace triptych
