#pragma once

#include "core/bowling/scene/scene.h"
#include "core/bowling/syntax/scanner.h"
#include "core/text/text.h"

namespace triptych::bowling {

/// The keywords of a scene, in the order that the game reads them. Each body has the last four.
enum class SceneKey {
    Background,
    TextColour,
    LowerBound,
    WorldMesh,
    CollisionMesh,
    Camera,
    PinCount,
    Location,
    Radius,
    Mass,
    Mesh
};
/// The first seven keys stand once at the head of the file, and the other four stand once for each body.
inline constexpr int kHeadKeys = 7;
inline constexpr int kBodyKeys = 4;

/// The keywords as they are written, in the order of Key. The last is a slip in the game's manual, which people copy.
inline constexpr std::array<QByteArrayView, 12> kSceneKeywords{
    "bgcolor", "txtcolor", "lowerBound", "worldMesh", "collisionMesh", "cameraLocation",
    "numPins", "location", "radius",     "mass",      "mesh",          "collisionMehs"};

/// Returns the keyword as the game spells it.
QByteArrayView keywordOf(SceneKey key);

/// A keyword and its value. One that the file lacks has an empty keyword, at the place where it belongs.
struct SceneEntry {
    Span keyword;
    ScannedValue value;

    bool isPresent() const { return !keyword.isEmpty(); }
    Span span() const { return {keyword.begin, value.span.end}; }
};

/// A scene with the place of each value in its text.
struct SceneFile {
    Text text;
    Scene scene;
    std::vector<SceneEntry> entries; ///< the head's, then four for each body
    Problems problems;               ///< of the text alone
    bool tooManyPins = false;        ///< the rest of the text was not read

    /// Reads any text as a scene. A value that is missing or faulty gets a default, and a problem.
    static SceneFile parse(const Text& text);

    /// Returns the place in `entries` of a body's key. For a key of the head, the body must be the ball.
    static size_t indexOf(SceneKey key, int body) { return static_cast<size_t>(key) + kBodyKeys * body; }
    /// Returns the key at a place in `entries`.
    static SceneKey keyAt(size_t index);
    /// Returns the body that a place in `entries` belongs to, which for the head is the ball.
    static int bodyAt(size_t index) {
        return index < kHeadKeys ? kBall : static_cast<int>(index - kHeadKeys) / kBodyKeys;
    }

    const SceneEntry& entry(SceneKey key, int body = kBall) const { return entries[indexOf(key, body)]; }
    /// Returns all the text of a body, or of the camera.
    Span spanOfItem(int item) const;
    /// Returns the body or the camera whose text is at `offset`.
    std::optional<int> itemAt(qsizetype offset) const;
};

} // namespace triptych::bowling
