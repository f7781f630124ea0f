#pragma once

#include <QWidget>
#include <functional>

class QHBoxLayout;
class QLabel;

namespace triptych {

/// A notice across a view, with buttons. It asks without stopping the user's work, and is hidden until it is used.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        std::function<void()> run;
    };

    explicit Banner(QWidget* parent = nullptr);
    /// Shows the banner with this text, and with a button for each choice.
    void present(const QString& text, const std::vector<Choice>& choices = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QHBoxLayout* m_row;
    QList<QWidget*> m_buttons;
};

} // namespace triptych
