#pragma once

#include "core/colorban/generator/request.h"
#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/rules/words.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace triptych::colorban {

class KeyChoice;

/// The fields that say what levels to generate.
class RequestForm : public QWidget {
    Q_OBJECT

public:
    /// It offers the catalogue's albums, starting with `albumKey`, and the room of `drawn` if there is one. In
    /// Sokoban's words it offers no other game, and no colours.
    RequestForm(Catalogue catalogue, const QString& albumKey, std::optional<Board> drawn, Words words);

    QString albumKey() const;
    /// Returns the request without its count, seed and limits, or says why it cannot be met.
    Result<GenerateRequest> request() const;

private:
    /// These are the entries of the Room field, in order.
    enum class RoomChoice { Any, Mirrored, Turned, DrawnWalls, DrawnWallsAndTargets };

    RoomChoice roomChoice() const;
    void enableFields();

    Catalogue m_catalogue;
    std::optional<Board> m_drawn;
    KeyChoice* m_game;
    QComboBox* m_room;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_boxes;
    QSpinBox* m_colours;
    QComboBox* m_difficulty;
};

} // namespace triptych::colorban
