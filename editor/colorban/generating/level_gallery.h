#pragma once

#include "core/colorban/generator/kept_levels.h"

#include <QListWidget>

namespace triptych::colorban {

class SokobanSkin;

/// The pictures of generated levels, each with a box to tick.
class LevelGallery : public QListWidget {
    Q_OBJECT

public:
    static constexpr QSize kPicture{132, 120};

    struct Card {
        KeptLevel kept;
        /// A collection that holds just this level.
        Text text;
        /// The skin of the file that it would go into, or null if that has dresses.
        std::shared_ptr<const SokobanSkin> skin;
        QImage picture;
    };

    LevelGallery();

    /// Puts the card last, unless the gallery has that level already.
    void add(const Card& card);
    void removeUnticked();
    /// Returns the selected card, or null.
    const Card* currentCard() const;
    std::vector<KeptLevel> tickedLevels() const;

private:
    /// These are in the order of the items.
    std::vector<Card> m_cards;
};

/// Returns the level's difficulty for people, such as "42, medium".
QString difficultyOf(const GeneratedLevel& level);

} // namespace triptych::colorban
