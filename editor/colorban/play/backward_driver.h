#pragma once

#include "core/colorban/playtest/backward_play.h"
#include "editor/colorban/play/board_driver.h"

namespace triptych::colorban {

/// Lets the author pull boxes away from the map's won position.
class BackwardDriver : public BoardDriver {
    Q_OBJECT

public:
    BackwardDriver(CollectionDocument& document, QObject* parent);

    /// Sets out the won position of the map as it is now. If its pieces are those of the last time and `keepMoves` is
    /// set, the moves are made again as far as they work.
    Result<> begin(bool keepMoves);
    const BackwardPlay& play() const { return m_play; }

    const Engine& engine() const override { return m_play.engine(); }
    const std::vector<Mover>& movers() const override { return m_play.movers(); }
    int hero() const override { return m_hero; }
    std::optional<Direction> facing(int hero) const override;
    int place() const override { return m_play.place(); }
    int length() const override { return m_play.length(); }
    void press(Direction direction, bool alone = false) override;
    void selectHero(int hero) override;
    void walkTo(QPoint cell) override;
    void bringBox(int box, QPoint cell) override;

protected:
    BoxMove boxMove() const override { return BoxMove::Pull; }
    void goTo(int place) override;

private:
    BackwardPlay m_play{{}, {}};
    int m_hero = Engine::kNobody;
};

} // namespace triptych::colorban
