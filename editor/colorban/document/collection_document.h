#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/current_level.h"
#include "core/colorban/authoring/shown_board.h"
#include "core/colorban/rules/words.h"
#include "editor/colorban/document/shown_dress.h"
#include "editor/shell/document/document.h"

namespace triptych::colorban {

/// A collection, with what all its views agree on: the current level, the board that is shown, and the dress.
class CollectionDocument : public Document {
    Q_OBJECT

public:
    /// The detail of each `Change` to the text or to the other files.
    struct ChangeDetail {
        CollectionSnapshot before;
        /// This is there if the step has changed the list of maps.
        std::optional<Rearrangement> rearrangement;

        static const ChangeDetail& of(const Change& change) {
            return std::any_cast<const ChangeDetail&>(change.detail);
        }
    };

    static Collection parse(const Text& text) { return Collection(text); }
    CollectionDocument(DocumentSetup setup, const Collection& collection);

    const CollectionSnapshot& snapshot() const { return m_state.snapshot; }
    const Collection& collection() const { return snapshot().collection(); }
    /// Says whether this was opened as a plain Sokoban file, which has Sokoban's words and none of Colorban's controls.
    /// It never changes, so a view may ask once; converting the file opens a new document.
    bool isSokoban() const { return m_words.isSokoban; }
    Words words() const { return m_words; }
    /// Returns the one of two whole sentences that fits this file: `document.say(tr("New Map"), tr("New Level"))`.
    QString say(const QString& colorban, const QString& sokoban) const { return m_words.say(colorban, sokoban); }

    const Choices& choices() const { return m_choices; }
    /// Takes the user's choice of game and root, and reads the other files again if it differs.
    void setChoices(const Choices& choices);

    using Rearranger = std::function<Result<Rearrangement>(const CollectionSnapshot&)>;
    /// Changes the list of maps, and in the same step goes to the first one that is new or has moved.
    Result<> rearrange(const QString& stepName, const Rearranger& rearranger);

    /// Gives the index of the current map, or -1 while an album or a game is shown by itself.
    int current() const { return m_state.current.choice.map; }
    /// Shows that map, after the fields that are being typed in have given their values.
    void setCurrent(int index);
    /// Shows the album or the game of this key in place of a map.
    void showAlone(const QString& key, bool isGame);
    /// Gives the current map, or null if there is none.
    const Map* map() const { return current() < 0 ? nullptr : &collection().map(current()); }
    Site site() const { return m_state.current.site(); }
    const Level& level() const { return m_state.current.level; }
    const Cells& cells() const { return m_state.current.cells; }
    const DressList& dressList() const { return m_state.current.dressList; }

    /// Shows a drag's cells in place of the level's, or the level's again if they are null.
    void preview(const Cells* cells);
    const Board& shownBoard() const { return m_state.shown.board; }
    const Grid<quint8>& shownInPlay() const { return m_state.shown.inPlay; }

    const Look& look() const { return m_state.dress.look; }
    /// Shows the dress of this key, also on other maps that have one.
    void showDress(const QString& key);
    /// Names the built-in skin that stands in for missing images, or with `only` for all of them.
    void setBuiltInSkin(const QString& skin, bool only);
    /// Draws Sokoban's pieces in this skin, in place of any dress. A null one goes back to the dress.
    void setSokobanSkin(std::shared_ptr<const SokobanSkin> skin);

protected:
    /// A step's selection is the `Rearrangement` that it makes.
    Change reparse(const Text& text, const UndoStep& step) override;
    Change rereadOtherFiles() override;
    Parser parser() const override;
    Checker checker() const override;

private:
    /// All that the views read. A change makes a new one, and then puts it in place whole.
    struct State {
        CollectionSnapshot snapshot;
        CurrentLevel current;
        ShownBoard shown;
        ShownDress dress;

        static State read(const CollectionSnapshot& snapshot, const LevelChoice& choice, ShownDress dress);
    };

    Change replaceState(State next, bool isAnotherLevel);
    void goTo(const LevelChoice& choice);
    void replaceDress(ShownDress dress);

    Choices m_choices;
    State m_state;
    Words m_words;
};

} // namespace triptych::colorban
