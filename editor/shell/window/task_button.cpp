#include "editor/shell/window/task_button.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr int kTaskIconSide = 28;
constexpr int kTaskPadding = 14;

} // namespace

TaskButton::TaskButton(QAction& action, const QString& sentence) {
    setText(plainName(action));
    setIcon(action.icon());
    setAccessibleDescription(sentence);
    setToolTip(action.toolTip());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* name = headingLabel(text());
    name->setMinimumHeight(kTaskIconSide);
    name->setIndent(kTaskIconSide + 10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kTaskPadding, kTaskPadding, kTaskPadding, kTaskPadding);
    column->addWidget(name);
    column->addWidget(quietLabel(sentence), 1, Qt::AlignTop);
    connect(this, &QAbstractButton::clicked, &action, &QAction::trigger);
}

void TaskButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || underMouse() ? QPen(themeColor(Tone::Accent), hasFocus() ? 2 : 1)
                                              : QPen(palette().mid(), 1));
    painter.setBrush(isDown() ? palette().alternateBase() : palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    icon().paint(&painter, kTaskPadding, kTaskPadding, kTaskIconSide, kTaskIconSide);
}

void TaskButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace triptych
