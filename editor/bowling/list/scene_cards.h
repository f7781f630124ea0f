#pragma once

#include "core/work/job.h"
#include "editor/bowling/list/list_document.h"

#include <QListWidget>

namespace triptych::bowling {

/// The scenes of a level set as pictures, in the order of play. Dragging one changes the order.
class SceneCards : public QListWidget {
    Q_OBJECT

public:
    explicit SceneCards(ListDocument& document);

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Card {
        QString name;
        QImage picture; ///< null for a scene that is missing
        int pins = 0;
    };

    void showNames();
    void showCard(int row);
    void drawPictures();
    void sendOrder();

    ListDocument& m_document;
    QHash<QString, Card> m_cards;
    Job m_drawing{Priority::Display, m_document.jobs()};
};

} // namespace triptych::bowling
