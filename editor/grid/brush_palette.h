#pragma once

#include "editor/grid/grid_canvas.h"
#include "editor/shell/document/preferences.h"

#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace triptych {

struct Brush {
    CellCode code = 0;
    QString name;
    QString help;
    /// A short sentence on what it does. In a group of one column it stands under the name.
    QString summary;
};

struct BrushGroup {
    QString title;
    std::vector<Brush> brushes;
    /// With one column, each brush shows its name too.
    int columns = 1;
    int iconSize = 26;
};

/// The brushes to draw with, painted as the level paints them, and under them the stamps that the user has kept.
class BrushPalette : public QScrollArea {
    Q_OBJECT

public:
    /// Makes an empty palette. Kept stamps are stored in the preferences under `gameId`, as the game's own text.
    BrushPalette(GridSession& session, GridCanvas& canvas, Preferences& preferences, const QString& gameId);

    /// Shows these brushes. Call it again when they, or the way that they look, have changed.
    void setGroups(std::vector<BrushGroup> groups);
    /// Returns the brush whose button is at this point of the viewport.
    std::optional<CellCode> brushAt(QPoint point) const;
    /// Returns the palette's actions, for the editor to put in a menu.
    QList<QAction*> menuActions() const { return {m_keep, m_next, m_previous}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* /*event*/) override { viewport()->update(); }
    void focusOutEvent(QFocusEvent* /*event*/) override { viewport()->update(); }

private:
    void rebuild();
    void addGroup(QVBoxLayout* column, const BrushGroup& group);
    void addStamps(QVBoxLayout* column);
    QToolButton* makeSwatch(const Cells& cells, int side);
    void followToolbox();
    void keepStamp();
    /// Takes the nearest brush in that direction; past an edge, it goes round.
    void step(QPoint direction);

    GridSession& m_session;
    GridCanvas& m_canvas;
    Preferences& m_preferences;
    QString m_stampsKey;
    std::vector<BrushGroup> m_groups;
    std::vector<std::pair<CellCode, QToolButton*>> m_buttons;
    QAction* m_keep;
    QAction* m_next;
    QAction* m_previous;
};

} // namespace triptych
