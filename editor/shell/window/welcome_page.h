#pragma once

#include "core/work/job.h"

#include <QScrollArea>

class QBoxLayout;
class QListWidgetItem;

namespace triptych {

class Tabs;

/// What the window shows with nothing open: the main tasks, New, Open, recent files and the samples. It is filled when
/// it is shown.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(Tabs& tabs, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Card {
        QString title;
        QString path;
        QString help;
        std::function<void()> open;
    };

    void addStarters(QWidget& page, QBoxLayout& buttons, QBoxLayout& tasks);
    void addCardSection(QBoxLayout* column, const QString& title, const std::vector<Card>& cards);
    void drawThumbnails();

    Tabs& m_tabs;
    std::vector<std::pair<QString, QListWidgetItem*>> m_pictures;
    Job m_thumbnails{Priority::Display};
};

} // namespace triptych
