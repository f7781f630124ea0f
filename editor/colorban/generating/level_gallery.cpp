#include "editor/colorban/generating/level_gallery.h"

#include "core/colorban/difficulty/wording.h"
#include "editor/shell/look/plain_text.h"

namespace triptych::colorban {
namespace {

/// A card has room beside its picture for the box to tick, and below it for a line of text.
constexpr QSize kCardMargin(26, 26);
/// The cards stand so far apart that it is plain which picture a box belongs to.
constexpr QSize kCardGap(24, 6);

} // namespace

LevelGallery::LevelGallery() {
    describe(this, "generate.gallery", tr("Generated levels"), {});
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(kPicture);
    setGridSize(kPicture + kCardMargin + kCardGap);
    setMinimumWidth(gridSize().width() * 5 / 4);
}

void LevelGallery::add(const Card& card) {
    if (std::ranges::any_of(m_cards, [&](const Card& other) { return other.kept.level.key == card.kept.level.key; }))
        return;
    m_cards.push_back(card);
    // A selected picture keeps its colours, which matter in these games.
    QIcon picture(QPixmap::fromImage(card.picture));
    picture.addPixmap(QPixmap::fromImage(card.picture), QIcon::Selected);
    auto* item = new QListWidgetItem(picture, difficultyOf(card.kept.level));
    item->setCheckState(Qt::Unchecked);
    item->setSizeHint(kPicture + kCardMargin);
    addItem(item);
    if (!currentItem())
        setCurrentItem(item);
}

void LevelGallery::removeUnticked() {
    setCurrentRow(-1);
    for (int row = count() - 1; row >= 0; --row) {
        if (item(row)->checkState() != Qt::Checked) {
            delete takeItem(row);
            m_cards.erase(m_cards.begin() + row);
        }
    }
}

const LevelGallery::Card* LevelGallery::currentCard() const {
    return currentRow() < 0 ? nullptr : &m_cards[currentRow()];
}

std::vector<KeptLevel> LevelGallery::tickedLevels() const {
    std::vector<KeptLevel> levels;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked)
            levels.push_back(m_cards[row].kept);
    }
    return levels;
}

QString difficultyOf(const GeneratedLevel& level) {
    return difficultyText(
        {.verdict = Verdict::Solved, .difficulty = level.difficulty, .isEstimate = level.difficultyIsEstimate});
}

} // namespace triptych::colorban
