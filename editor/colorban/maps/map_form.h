#pragma once

#include "editor/colorban/maps/credit_rows.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"

class QCheckBox;
class QLabel;
class QScrollArea;

namespace triptych::colorban {

/// The form for the current map's credits, key, game and multiplayer flag, and for the collection's credits and game.
class MapForm : public Panel {
    Q_OBJECT

public:
    /// `chooseRoot` is the action that names the game's folder. A Sokoban file has only the credits, and needs none.
    MapForm(CollectionDocument& document, QAction* chooseRoot);

    /// Scrolls to the collection's fields, and gives its game, or in a Sokoban file its title, the focus.
    void goToCollection();

protected:
    void refresh() override;

private:
    void addMapFields();
    void addCollectionFields(QAction* chooseRoot);

    QScrollArea* m_scroller;
    QWidget* m_mapPart;
    QWidget* m_collectionPart;
    CreditRows* m_mapCredits = nullptr;
    CreditRows* m_collectionCredits = nullptr;
    TextField* m_key;
    KeyChoice* m_mapGame;
    QCheckBox* m_multiplayer;
    KeyChoice* m_collectionGame;
    KeyChoice* m_triedGame;
    QLabel* m_root;
};

} // namespace triptych::colorban
