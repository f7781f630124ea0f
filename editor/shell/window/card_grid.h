#pragma once

#include <QListWidget>

namespace triptych {

/// The size of the picture on a card, and of a whole card with its title.
inline constexpr QSize kCardPicture(176, 110);
inline constexpr QSize kCard(196, 144);

/// Shows pictures with titles in rows. It is as tall as its rows need, so that the page round it does the scrolling.
/// Enter counts as a click.
class CardGrid : public QListWidget {
public:
    CardGrid();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace triptych
