#include "core/bowling/course/building/built_part.h"

#include "core/bowling/course/parts/shape_faces.h"
#include "core/bowling/course/parts/track_faces.h"

namespace triptych::bowling {
namespace {

using Piece = BuiltPart::Piece;

/// Returns whether two parts have the same faces in their own coordinates, apart from what a track's points decide.
bool haveSameStyle(Part one, const Part& other) {
    one.name = other.name;
    one.group = other.group;
    one.hidden = other.hidden;
    one.locked = other.locked;
    if (one.kind == PartKind::Track) {
        one.points = other.points;
        one.deck = other.deck;
    }
    return one == other;
}

/// Returns the piece that `before` has for this stretch of this copy, or null. A shape is one piece, with no stretch.
const Piece* pieceOf(const BuiltPart& before, size_t copy, const Placement& placement, const Stretch* stretch) {
    if (copy >= before.placements.size() || before.placements[copy] != placement)
        return nullptr;
    if (!stretch)
        return &before.pieces[copy];
    const std::vector<Stretch>& old = before.path->stretches();
    const auto found = std::ranges::find(old, *stretch);
    return found == old.end() ? nullptr : &before.pieces[copy * old.size() + (found - old.begin())];
}

Piece newPiece(const BuiltPart& built, const Placement& placement, const Stretch* stretch) {
    const Part& part = built.part;
    const auto runs = [&](bool solid) {
        FaceSink sink(placement, !solid);
        if (stretch)
            addStretch(part, *stretch,
                       solid ? TrackDetail::toRollOn(part, stretch->isOfBankedTrack) : TrackDetail::toShow(part), sink);
        else if (built.model)
            addModel(part, *built.model, sink);
        else
            addShape(part, solid, sink);
        return sink.takeRuns();
    };
    const bool hasOwnSolid = part.use != Part::Use::Show && (stretch || (part.coarse && !built.model));
    return {runs(false), hasOwnSolid ? runs(true) : Runs()};
}

Runs runsOf(const std::vector<Piece>& pieces, bool solid) {
    Runs all;
    for (const Piece& piece : pieces) {
        const Runs& runs = solid && !piece.solid.empty() ? piece.solid : piece.shown;
        all.insert(all.end(), runs.begin(), runs.end());
    }
    return all;
}

} // namespace

BuiltPart BuiltPart::ofFaces(const Part& part, std::vector<Placement> placements, const Models& models,
                             const BuiltPart* before, qsizetype mostFaces) {
    BuiltPart built{.part = part, .placements = std::move(placements), .model = models.facesOf(part)};
    if (part.kind == PartKind::Track)
        built.path.emplace(part);
    if (before && (before->isTooLarge || before->model != built.model || !haveSameStyle(before->part, part)))
        before = nullptr;

    const size_t piecesOfACopy = built.path ? built.path->stretches().size() : 1;
    qsizetype faces = 0;
    for (size_t copy = 0; copy < built.placements.size(); ++copy) {
        for (size_t index = 0; index < piecesOfACopy; ++index) {
            const Stretch* stretch = built.path ? &built.path->stretches()[index] : nullptr;
            const Piece* old = before ? pieceOf(*before, copy, built.placements[copy], stretch) : nullptr;
            built.pieces.push_back(old ? *old : newPiece(built, built.placements[copy], stretch));
            faces += std::max(faceCountOf(built.pieces.back().shown), faceCountOf(built.pieces.back().solid));
            // The copies all have as many faces as the first, so too many are known before they are made.
            if (copy == 0 && faces * std::ssize(built.placements) > mostFaces) {
                built.pieces.clear();
                built.isTooLarge = true;
                return built;
            }
        }
    }
    built.mesh = std::make_shared<const Mesh>(Mesh::ofRuns(runsOf(built.pieces, false)));
    if (before && before->part.points == part.points && before->part.deck == part.deck)
        built.flaws = before->flaws;
    else
        built.flaws = built.path ? flawsOfTrack(part, *built.path) : flawsOfPlatform(part);
    return built;
}

Box BuiltPart::ownBounds() const {
    Box box;
    for (size_t piece = 0; piece < pieces.size() / placements.size(); ++piece) {
        for (const std::shared_ptr<const FaceRun>& run : pieces[piece].shown)
            box.add(run->bounds);
    }
    for (size_t body = 0; body < bodies.size() / placements.size(); ++body)
        box.add(Box::around(bodies[body].location, bodies[body].radius));
    return box.isEmpty() ? Box::around(foot(), 1) : box;
}

Runs BuiltPart::shownRuns() const {
    return part.use == Part::Use::Collision ? Runs() : runsOf(pieces, false);
}

Runs BuiltPart::solidRuns() const {
    return part.use == Part::Use::Show ? Runs() : runsOf(pieces, true);
}

} // namespace triptych::bowling
