#include "editor/ultrapool/table/player_dialogs.h"

#include "core/text/tr.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/artwork.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace triptych::ultrapool {
namespace {

/// Shows the dialog with its form and an OK and a Cancel button, and says whether the user chose OK.
bool runForm(QDialog& dialog, QFormLayout* form, const QString& title) {
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

std::optional<std::pair<int, int>> askPlayersToSwap(QWidget* parent, const std::vector<int>& players) {
    if (players.size() == 2)
        return std::pair(players[0], players[1]);
    QDialog dialog(parent);
    auto* form = new QFormLayout(&dialog);
    const auto addChoice = [&](const QString& id, const QString& name, int chosen) {
        auto* box = new QComboBox;
        for (const int player : players)
            box->addItem(ballIcon(player), Tr::tr("Player %1").arg(player));
        box->setCurrentIndex(chosen);
        addField(form, box, id, name, Tr::tr("Each of the two gets the other's balls."));
        return box;
    };
    const QComboBox* one = addChoice("swap.one", Tr::tr("Swap"), 0);
    const QComboBox* other = addChoice("swap.other", Tr::tr("With"), 1);
    if (!runForm(dialog, form, Tr::tr("Swap Players")))
        return std::nullopt;
    return std::pair(players[one->currentIndex()], players[other->currentIndex()]);
}

std::optional<BallSupply> askBallSupply(QWidget* parent, int mostPlayers) {
    QDialog dialog(parent);
    auto* form = new QFormLayout(&dialog);
    auto* players = new NumberField(2, std::max(2, mostPlayers), 0);
    auto* balls = new NumberField(1, kMostBallsToPlace, 0);
    players->setValue(BallSupply().players);
    balls->setValue(BallSupply().ballsEach);
    addField(form, players, "place.players", Tr::tr("Players"),
             Tr::tr("A config beside the table may allow fewer than nine."));
    addField(form, balls, "place.balls", Tr::tr("Balls for each"), Tr::tr("More balls make a longer game."));
    players->selectAll();
    if (!runForm(dialog, form, Tr::tr("Place Balls Fairly")))
        return std::nullopt;
    players->interpretText();
    balls->interpretText();
    return BallSupply{qRound(players->value()), qRound(balls->value())};
}

} // namespace triptych::ultrapool
