#include "editor/play/play_footer.h"

#include "editor/shell/look/plain_text.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace triptych {
namespace {

constexpr int kMessageMilliseconds = 5000;
constexpr QColor kWinBand(0x1b, 0x7f, 0x3f);
constexpr QColor kLossBand(0x4a, 0x52, 0x60);

void setTextColour(QLabel* label, const QColor& colour) {
    QPalette colours = label->palette();
    colours.setColor(QPalette::WindowText, colour);
    label->setPalette(colours);
}

} // namespace

PlayFooter::PlayFooter() : m_ending(plainLabel()), m_remark(plainLabel()), m_row(new QHBoxLayout(this)) {
    setFixedHeight(2 * fontMetrics().lineSpacing() + 12);
    m_row->setContentsMargins(14, 0, 8, 0);
    m_row->setSpacing(10);
    m_row->addWidget(m_ending);
    m_row->addWidget(m_remark, 1);
    m_ending->setObjectName("playMode.ending");
    m_ending->setWordWrap(false);
    m_ending->setMinimumWidth(1);
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.45);
    m_ending->setFont(large);
    setTextColour(m_ending, Qt::white);
    m_remark->setObjectName("playMode.remark");
    m_remark->setAlignment(Qt::AlignCenter);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_messageEnd.setSingleShot(true);
    connect(&m_messageEnd, &QTimer::timeout, this, [this] { tell({}); });
}

void PlayFooter::present(const Standing& standing, const QList<QAction*>& choices) {
    if (std::exchange(m_standing, standing).remark != standing.remark)
        m_message.clear();
    // One of these may be in the middle of its own click.
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    for (QAction* action : standing.ending.isEmpty() ? QList<QAction*>() : choices) {
        auto* button = new QPushButton(withoutMnemonics(action->iconText()));
        describe(button, action->objectName() + ".button", action->iconText(), action->statusTip());
        button->setFocusPolicy(Qt::NoFocus);
        button->setMinimumSize(button->sizeHint() + QSize(20, 6));
        button->setDefault(action == choices.back());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        m_row->addWidget(m_buttons.emplace_back(button));
    }
    showText();
    update();
}

void PlayFooter::tell(const QString& message) {
    m_message = message;
    if (!message.isEmpty())
        m_messageEnd.start(kMessageMilliseconds);
    showText();
}

void PlayFooter::showText() {
    const bool ended = !m_standing.ending.isEmpty();
    m_ending->setText(m_standing.ending);
    m_ending->setVisible(ended);
    m_remark->setText(!m_message.isEmpty() || ended ? m_message : m_standing.remark);
    setTextColour(m_remark, ended ? Qt::white : themeColor(m_message.isEmpty() ? m_standing.remarkTone : Tone::Accent));
}

void PlayFooter::paintEvent(QPaintEvent* /*event*/) {
    if (!m_standing.ending.isEmpty())
        QPainter(this).fillRect(rect(), m_standing.isWin ? kWinBand : kLossBand);
}

} // namespace triptych
