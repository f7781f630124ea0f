#include "editor/colorban/generating/request_form.h"

#include "core/colorban/difficulty/wording.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace triptych::colorban {
namespace {

/// The generator has no use for more, even with the most boxes.
constexpr int kLargestSide = 30;

QSpinBox* makeSpinBox(int least, int greatest, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, greatest);
    box->setValue(value);
    return box;
}

} // namespace

RequestForm::RequestForm(Catalogue catalogue, const QString& albumKey, std::optional<Board> drawn, Words words)
    : m_catalogue(std::move(catalogue)), m_drawn(std::move(drawn)), m_game(new KeyChoice), m_room(new QComboBox),
      m_width(makeSpinBox(3, kLargestSide, GenerateRequest().size.width())),
      m_height(makeSpinBox(3, kLargestSide, GenerateRequest().size.height())),
      m_boxes(makeSpinBox(1, GenerateRequest::kMostBoxes, GenerateRequest().boxes)),
      m_colours(makeSpinBox(0, kColours, 0)), m_difficulty(new QComboBox) {
    m_game->showKeys(KeyChoice::albums(m_catalogue), albumKey);
    m_room->addItems({tr("Any shape"), tr("Mirrored left to right"), tr("The same upside down")});
    if (m_drawn)
        m_room->addItems({words.say(tr("This map's walls"), tr("This level's walls")),
                          words.say(tr("This map's walls and targets"), tr("This level's walls and goals"))});
    m_colours->setSpecialValueText(tr("As the game needs"));
    m_difficulty->addItem(tr("As hard as possible"));
    // Hardly any small level is above 80.
    for (int figure = 80; figure > 0; figure -= 10)
        m_difficulty->addItem(difficultyText({.verdict = Verdict::Solved, .difficulty = figure}), figure);

    describe(m_width, "generate.width", tr("Width"), tr("The most cells across, with the walls."));
    describe(m_height, "generate.height", tr("Height"), tr("The most cells down, with the walls."));
    auto* size = new QHBoxLayout;
    size->setSpacing(6);
    size->addWidget(m_width, 1);
    size->addWidget(new QLabel("×"));
    size->addWidget(m_height, 1);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    addField(form, m_game, "generate.game", tr("Game"), tr("The levels will need this game's rules."));
    addField(form, m_room, "generate.room", tr("Room"),
             tr("New walls, with or without symmetry, or the ones you drew."));
    form->addRow(tr("Largest size"), size);
    addField(form, m_boxes, "generate.boxes", tr("Boxes"), tr("Three to five boxes give the neatest levels."));
    addField(form, m_colours, "generate.colours", tr("Colours"), tr("How many colours the boxes have."));
    addField(form, m_difficulty, "generate.difficulty", tr("Difficulty"), tr("How hard the levels are for a person."));
    form->setRowVisible(m_game, !words.isSokoban);
    form->setRowVisible(m_colours, !words.isSokoban);
    connect(m_room, &QComboBox::currentIndexChanged, this, &RequestForm::enableFields);
}

QString RequestForm::albumKey() const {
    return m_game->key();
}

RequestForm::RoomChoice RequestForm::roomChoice() const {
    return static_cast<RoomChoice>(m_room->currentIndex());
}

void RequestForm::enableFields() {
    for (QSpinBox* side : {m_width, m_height})
        side->setEnabled(roomChoice() < RoomChoice::DrawnWalls);
    for (QSpinBox* number : {m_boxes, m_colours})
        number->setEnabled(roomChoice() != RoomChoice::DrawnWallsAndTargets);
}

Result<GenerateRequest> RequestForm::request() const {
    const std::optional<Album> album = m_catalogue.album(albumKey());
    const auto game = m_catalogue.game(album ? album->gameKey : albumKey());
    if (!game)
        return failure(game.error());
    GenerateRequest wanted{*game, {m_width->value(), m_height->value()}, m_boxes->value(), m_colours->value()};
    if (m_difficulty->currentData().isValid())
        wanted.difficulty = m_difficulty->currentData().toDouble();
    if (roomChoice() >= RoomChoice::DrawnWalls)
        wanted.room = m_drawn;
    else if (roomChoice() != RoomChoice::Any)
        wanted.symmetry = roomChoice() == RoomChoice::Mirrored ? Symmetry::Mirror : Symmetry::HalfTurn;
    wanted.keepsTargets = roomChoice() == RoomChoice::DrawnWallsAndTargets;
    return checkRequest(wanted).map([&] { return wanted; });
}

} // namespace triptych::colorban
