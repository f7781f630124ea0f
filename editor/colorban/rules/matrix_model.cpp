#include "editor/colorban/rules/matrix_model.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/authoring/game_edits.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QFont>
#include <QIcon>

namespace triptych::colorban {

QString interactionLabel(Interaction interaction) {
    switch (interaction) {
    case Interaction::Push: return MatrixModel::tr("push");
    case Interaction::Pull: return MatrixModel::tr("pull");
    case Interaction::Swap: return MatrixModel::tr("swap");
    case Interaction::Leap: return MatrixModel::tr("leap");
    case Interaction::Jump: return MatrixModel::tr("jump");
    case Interaction::Pass: return MatrixModel::tr("pass");
    default: return MatrixModel::tr("block");
    }
}

void MatrixModel::refresh(bool all) {
    const Tally tally = tallyOf(m_document.level().board);
    std::vector<Breed> met;
    for (int index = 0; index < kBreeds; ++index) {
        if (all || tally[index] > 0)
            met.push_back(Breed::fromIndex(index));
    }
    if (met != m_met) {
        beginResetModel();
        m_movers = m_met = met;
        std::erase_if(m_movers, [](Breed breed) { return breed.layer() != Layer::Mover; });
        endResetModel();
    } else if (!m_movers.empty()) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
    }
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Game& game = m_document.level().game;
    const Interaction outcome = game.outcome(moverOf(index), metIn(index));
    const bool plain = outcome == Interaction::Pass || outcome == Interaction::Block;
    switch (role) {
    case Qt::DisplayRole: return interactionLabel(outcome);
    case Qt::TextAlignmentRole: return Qt::AlignCenter;
    case Qt::ForegroundRole: return plain ? themeColor(Tone::Quiet) : QVariant();
    case Qt::BackgroundRole: {
        QColor tint = themeColor(outcome == Interaction::Push   ? Tone::Good
                                 : outcome == Interaction::Pull ? Tone::Accent
                                                                : Tone::Warning);
        tint.setAlpha(55);
        return plain ? QVariant() : tint;
    }
    case Qt::FontRole: {
        const CollectionSnapshot& snapshot = m_document.snapshot();
        QFont font;
        font.setBold(ownGamePath(snapshot, game.key) &&
                     statesRule(snapshot.catalogue(), game.key, moverOf(index), metIn(index)));
        return font;
    }
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1 meets %2: %3").arg(breedLabel(moverOf(index)), breedLabel(metIn(index)), interactionLabel(outcome)));
    default: return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::vector<Breed>& breeds = orientation == Qt::Horizontal ? m_met : m_movers;
    if (section < 0 || section >= std::ssize(breeds))
        return {};
    if (role == Qt::DecorationRole)
        return breedIcon(m_document.look(), breeds[section]);
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? breedLabel(breeds[section]) : QVariant();
}

} // namespace triptych::colorban
