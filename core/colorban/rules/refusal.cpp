#include "core/colorban/rules/refusal.h"

#include "core/text/tr.h"

namespace triptych::colorban {

QString explain(const Refusal& refusal, const std::function<QString(Breed)>& label) {
    const QString mover = label(refusal.mover);
    const QString met = label(refusal.met);
    const QString colour = colourLabel(refusal.met.colour);
    switch (refusal.reason) {
    case Refusal::Reason::OutOfPlay: return Tr::tr("The %1 cannot leave the cells in play.").arg(mover);
    case Refusal::Reason::Blocked: return Tr::tr("The %1 stops the %2.").arg(met, mover);
    case Refusal::Reason::OwnWall: return Tr::tr("The %1 stops %2 pieces.").arg(met, colour);
    case Refusal::Reason::OtherGround: return Tr::tr("The %1 carries only %2 pieces.").arg(met, colour);
    case Refusal::Reason::TooDeep:
        return Tr::tr("The %1 is in the way of the %2, and this game moves no more pieces at once.").arg(met, mover);
    case Refusal::Reason::NoRoomToPull: return Tr::tr("The %1 leaves the %2 no room to pull.").arg(met, mover);
    case Refusal::Reason::Collision: return Tr::tr("The %1 would end in one cell with another piece.").arg(mover);
    }
    Q_UNREACHABLE();
}

} // namespace triptych::colorban
