#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/grid/cells.h"
#include "editor/colorban/render/look.h"
#include "editor/shell/document/document.h"

namespace triptych::colorban {

/// A collection, and what all its views agree on: the current map, as a drag would leave it, and the dress shown.
class CollectionDocument : public Document {
    Q_OBJECT

public:
    static Collection parse(const Text& text) { return Collection(text); }
    CollectionDocument(DocumentSetup setup, const Collection& collection);

    const CollectionSnapshot& snapshot() const { return m_snapshot; }
    const Collection& collection() const { return m_snapshot.collection(); }
    const Choices& choices() const { return m_choices; }
    void setChoices(const Choices& choices);

    /// Reads the other files again.
    void reread();

    using Rearranger = std::function<Result<Rearrangement>(const CollectionSnapshot&)>;
    /// Changes the list of maps, and goes to the first that is new or has moved.
    Result<> rearrange(const QString& stepName, const Rearranger& change);

    /// -1 while an album or a game is shown by itself, on a board that stands in for a map.
    int current() const { return m_current; }
    void setCurrent(int index);
    void showAlone(const QString& key, bool isGame);
    /// Null when no map is current.
    const Map* map() const { return m_current < 0 ? nullptr : &collection().map(m_current); }
    Site site() const { return {m_current, m_level.album}; }
    const Level& level() const { return m_level; }
    const Cells& cells() const { return m_cells; }

    /// Shows these cells in place of the level's; null goes back to the level's.
    void preview(const Cells* cells);
    const Board& shownBoard() const { return m_shown; }
    const Grid<quint8>& shownInPlay() const { return m_inPlay; }

    const DressList& dressList() const { return m_dressList; }
    const Look& look() const { return m_look; }
    /// The dress stays for other maps that have one of this key.
    void showDress(const QString& key);
    void setBuiltInSkin(const QString& skin, bool only);

signals:
    /// A field that is being typed in must give its value now.
    void aboutToSwitch();
    /// Sent first after each edit, for lists of the maps.
    void mapsChanged();
    void rearranged(const triptych::colorban::CollectionSnapshot& before,
                    const triptych::colorban::Rearrangement& change);
    /// Another map is the current one. Sent before the signals below.
    void switched();
    /// The shown board has changed there; with a null rectangle, the board or the game in any way.
    void shownChanged(QRect cells);
    void lookChanged();
    /// Sent last, whenever anything about the current map or its snapshot may have changed.
    void levelChanged();

protected:
    void reparse(const Edits& edits) override;
    Parser parser() const override;
    Checker checker() const override;
    void rereadSurroundings() override;

private:
    void readLevel(bool anotherMap);
    Level levelAlone() const;
    void show(const Board& board, bool wholly);
    void dressUp(bool force);
    void watchFiles();

    Choices m_choices;
    CollectionSnapshot m_snapshot;
    int m_current = -1;
    QString m_aloneKey;
    bool m_aloneIsGame = false;
    Level m_level;
    Cells m_cells;
    Board m_shown;
    Grid<quint8> m_inPlay;
    DressList m_dressList;
    QString m_wantedDress;
    Look m_look;
    QTimer m_watchSoon; ///< also the owner of the watch on other files
};

} // namespace triptych::colorban
