#pragma once

#include "editor/play/standing.h"

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace triptych {

/// The line under the level in play mode. It has a hint or a remark, and at the end of a game turns into a coloured
/// band with buttons. Its height never changes, so the level stays still.
class PlayFooter : public QWidget {
    Q_OBJECT

public:
    PlayFooter();

    /// Shows the standing's ending with a button for each of the `choices`, or else its remark.
    void present(const Standing& standing, const QList<QAction*>& choices);
    /// Shows the message in place of the remark for a few seconds.
    void tell(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showText();

    Standing m_standing;
    QString m_message;
    QTimer m_messageEnd;
    QLabel* m_ending;
    QLabel* m_remark;
    QHBoxLayout* m_row;
    QList<QWidget*> m_buttons;
};

} // namespace triptych
