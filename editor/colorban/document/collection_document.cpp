#include "editor/colorban/document/collection_document.h"

#include "core/colorban/checks/checks.h"
#include "core/colorban/checks/shown_problems.h"
#include "core/colorban/levels/sokoban_file.h"
#include "editor/colorban/document/dependency_watcher.h"

namespace triptych::colorban {
namespace {

/// A file with no maps shows a board of all the colours, which a Sokoban file has no use for.
void dropShowcase(CurrentLevel& current, ShownBoard& shown) {
    if (current.choice.map >= 0)
        return;
    current.level.board = {};
    current.cells = {};
    shown = ShownBoard::of({});
}

} // namespace

CollectionDocument::State CollectionDocument::State::read(const CollectionSnapshot& snapshot, const LevelChoice& choice,
                                                          ShownDress dress) {
    CurrentLevel current = CurrentLevel::read(snapshot, choice);
    ShownBoard shown = ShownBoard::of(current.level.board);
    dress.chooseFrom(current.dressList);
    dress.look.imageSource.root = snapshot.root();
    dress.look.imageSource.collectionPath = snapshot.path();
    return {snapshot, std::move(current), std::move(shown), std::move(dress)};
}

CollectionDocument::CollectionDocument(DocumentSetup setup, const Collection& collection)
    : Document(std::move(setup)),
      m_state(State::read(CollectionSnapshot(collection, path(), files()), {collection.size() > 0 ? 0 : -1}, {})),
      m_words(wordsOf(snapshot())) {
    if (isSokoban())
        dropShowcase(m_state.current, m_state.shown);
    new DependencyWatcher(*this);
}

Change CollectionDocument::replaceState(State next, bool isAnotherLevel) {
    if (isSokoban())
        dropShowcase(next.current, next.shown);
    Change change;
    change.parts.setFlag(Change::AnotherLevel, isAnotherLevel);
    change.parts.setFlag(Change::Look, !next.dress.looksLike(m_state.dress));
    if (isAnotherLevel || next.current.level.game != level().game)
        change.parts |= Change::Shown;
    else if (next.shown.board != shownBoard())
        change = {change.parts | Change::Shown, next.shown.areaThatDiffers(m_state.shown)};
    m_state = std::move(next);
    return change;
}

Document::Parser CollectionDocument::parser() const {
    return [before = collection()](const Text& text, const Edits& edits) { return before.reparsed(text, edits); };
}

Change CollectionDocument::reparse(const Text& text, const UndoStep& step) {
    const auto* parsed = std::any_cast<Collection>(&step.model);
    const Collection after = parsed ? *parsed : collection().reparsed(text, step.edits);
    // An album that the file has just been given would be hidden by the user's choice of another.
    const bool dropsChoice = !m_choices.game.isEmpty() && namedAlbum(collection().envelope()->top).text() !=
                                                              namedAlbum(after.envelope()->top).text();
    const CollectionSnapshot next =
        dropsChoice ? CollectionSnapshot(after, path(), files(), {.root = m_choices.root}) : snapshot().with(after);

    const auto* rearrangement = std::any_cast<Rearrangement>(&step.selection);
    FollowedMap followed = followMap(collection(), after, current());
    if (rearrangement && !rearrangement->placed.empty() && rearrangement->placed.front() != followed.index)
        followed = {rearrangement->placed.front(), false};
    LevelChoice choice = m_state.current.choice;
    choice.map = followed.index;
    std::any detail = ChangeDetail{snapshot(), rearrangement ? std::optional(*rearrangement) : std::nullopt};

    Change change = replaceState(State::read(next, choice, m_state.dress), !followed.isSame);
    change.detail = std::move(detail);
    if (dropsChoice)
        m_choices.game.clear();
    return change;
}

Change CollectionDocument::rereadOtherFiles() {
    emit aboutToChange();
    ShownDress dress = m_state.dress;
    dress.look.imageSource.cache = std::make_shared<ImageCache>();
    std::any detail = ChangeDetail{snapshot()};
    const CollectionSnapshot next(collection(), path(), files(), m_choices);
    Change change = replaceState(State::read(next, m_state.current.choice, std::move(dress)), false);
    change.detail = std::move(detail);
    return change;
}

Document::Checker CollectionDocument::checker() const {
    return [snapshot = snapshot(), words = m_words](const std::stop_token& stop) {
        return asShownInWindow(colorban::check(snapshot, stop), snapshot.collection(), words);
    };
}

void CollectionDocument::setChoices(const Choices& choices) {
    if (std::exchange(m_choices, choices) != choices)
        reread();
}

Result<> CollectionDocument::rearrange(const QString& stepName, const Rearranger& rearranger) {
    finishInput();
    return rearranger(snapshot()).map([&](const Rearrangement& made) {
        apply({.name = stepName, .edits = made.edits, .selection = made});
    });
}

void CollectionDocument::setCurrent(int index) {
    if (index != current())
        goTo({index, m_state.current.choice.key, m_state.current.choice.isGame});
}

void CollectionDocument::showAlone(const QString& key, bool isGame) {
    goTo({-1, key, isGame});
}

void CollectionDocument::goTo(const LevelChoice& choice) {
    finishInput();
    const LevelChoice existing{std::min(choice.map, collection().size() - 1), choice.key, choice.isGame};
    announce(replaceState(State::read(snapshot(), existing, m_state.dress), true));
}

void CollectionDocument::preview(const Cells* cells) {
    ShownBoard next = cells ? ShownBoard::ofDrag(level().board, *cells) : ShownBoard::of(level().board);
    if (next.board == shownBoard())
        return;
    const Change change{Change::Shown, next.areaThatDiffers(m_state.shown)};
    m_state.shown = std::move(next);
    announce(change);
}

void CollectionDocument::showDress(const QString& key) {
    finishInput();
    replaceDress({look(), key == dressList().shown().key ? QString() : key});
}

void CollectionDocument::setBuiltInSkin(const QString& skin, bool only) {
    ShownDress dress = m_state.dress;
    dress.look.imageSource.skin = skin;
    dress.look.imageSource.builtInOnly = only;
    replaceDress(std::move(dress));
}

void CollectionDocument::setSokobanSkin(std::shared_ptr<const SokobanSkin> skin) {
    ShownDress dress = m_state.dress;
    dress.look.imageSource.sokobanSkin = std::move(skin);
    replaceDress(std::move(dress));
}

void CollectionDocument::replaceDress(ShownDress dress) {
    dress.chooseFrom(dressList());
    if (!std::exchange(m_state.dress, dress).looksLike(dress))
        announce({Change::Look});
}

} // namespace triptych::colorban
