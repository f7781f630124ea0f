#include "core/bowling/scene/scene_edits.h"

#include "core/text/lines.h"

#include <ranges>
#include <variant>

namespace triptych::bowling {
namespace {

using Datum = std::variant<Vec3, double, int, QString>;

Datum datumAt(const Scene& scene, size_t index) {
    const Body& body = scene.bodies[SceneFile::bodyAt(index)];
    switch (SceneFile::keyAt(index)) {
    case SceneKey::Background: return scene.background;
    case SceneKey::TextColour: return scene.textColour;
    case SceneKey::LowerBound: return scene.lowerBound;
    case SceneKey::WorldMesh: return scene.worldMesh;
    case SceneKey::CollisionMesh: return scene.collisionMesh;
    case SceneKey::Camera: return scene.camera;
    case SceneKey::PinCount: return scene.pinCount();
    case SceneKey::Location: return body.location;
    case SceneKey::Radius: return body.radius;
    case SceneKey::Mass: return body.mass;
    case SceneKey::Mesh: break;
    }
    return body.mesh;
}

QByteArray spellDatum(const Datum& datum) {
    if (const auto* vector = std::get_if<Vec3>(&datum))
        return toText(*vector);
    if (const auto* number = std::get_if<double>(&datum))
        return toText(*number);
    if (const auto* count = std::get_if<int>(&datum))
        return QByteArray::number(*count);
    // White space in a name would become syntax.
    return std::get<QString>(datum).toUtf8().simplified().replace(' ', '_');
}

size_t entryCount(const Scene& scene) {
    return kHeadKeys + kBodyKeys * scene.bodies.size();
}

Span blanksBefore(const Text& text, qsizetype offset) {
    Span blanks = Span::at(offset);
    while (blanks.begin > 0 && isBlank(text.at(blanks.begin - 1)))
        --blanks.begin;
    return blanks;
}

/// What parts the entry at `index` from the one before: as in the nearest body that has it, else as between others.
QByteArray gapFor(const SceneFile& file, size_t index) {
    const SceneKey key = SceneFile::keyAt(index);
    const int body = std::min(SceneFile::bodyAt(index), file.scene.pinCount());
    for (const SceneEntry* model :
         {&file.entry(key, key >= SceneKey::Location ? body : kBall), &file.entry(key), &file.entry(SceneKey::Radius),
          &file.entry(SceneKey::TextColour), &file.entry(SceneKey::Camera)}) {
        const Span blanks = blanksBefore(file.text, model->keyword.begin);
        if (model->isPresent() && !blanks.isEmpty() && blanks.begin > 0)
            return file.text.slice(blanks);
    }
    return file.text.lineEndNear(0);
}

Edit insertEntry(const SceneFile& file, size_t index, qsizetype offset, const QByteArray& entry) {
    const QByteArray gap = gapFor(file, index);
    return {Span::at(offset), offset == 0 ? entry + gap : gap + entry};
}

QByteArray plainEntry(size_t index, const Datum& datum) {
    return keywordOf(SceneFile::keyAt(index)).toByteArray() + ' ' + spellDatum(datum);
}

Edits changeValue(const ScannedValue& value, const Datum& before, const Datum& after) {
    if (before == after && value.isValid())
        return {};
    const auto* vector = std::get_if<Vec3>(&after);
    if (!vector || !value.isValid())
        return {{value.span, (value.span.isEmpty() ? " " : "") + spellDatum(after)}};
    Edits edits;
    for (int axis = 0; axis < 3; ++axis) {
        if ((*vector)[axis] != value.numbers[axis])
            edits.push_back({value.parts[axis], toText((*vector)[axis])});
    }
    return edits;
}

Edits changeEntry(const SceneFile& file, size_t index, const Datum& after) {
    const SceneEntry& entry = file.entries[index];
    const Datum before = datumAt(file.scene, index);
    if (before == after)
        return {};
    if (after == Datum(QString()))
        return {{{blanksBefore(file.text, entry.keyword.begin).begin, entry.value.span.end}, {}}};
    if (!entry.isPresent())
        return {insertEntry(file, index, entry.keyword.begin, plainEntry(index, after))};
    return changeValue(entry.value, before, after);
}

/// An entry of a new pin: that of the last body, with the new value.
QByteArray entryLikeTheLast(const SceneFile& file, size_t index, const Datum& datum) {
    const size_t modelIndex = SceneFile::indexOf(SceneFile::keyAt(index), file.scene.pinCount());
    const SceneEntry& model = file.entries[modelIndex];
    if (!model.value.isValid())
        return plainEntry(index, datum);
    QByteArray entry = file.text.slice(model.span());
    const Edits edits = changeValue(model.value, datumAt(file.scene, modelIndex), datum);
    for (const Edit& edit : std::views::reverse(edits))
        entry.replace(edit.span.begin - model.keyword.begin, edit.span.size(), edit.text);
    return entry;
}

} // namespace

Edits changeScene(const SceneFile& file, const Scene& wanted) {
    Q_ASSERT(wanted.bodies.size() >= file.scene.bodies.size());
    const bool adding = wanted.bodies.size() > file.scene.bodies.size();
    const bool hasBall = !file.spanOfItem(kBall).isEmpty();
    Edits edits;
    qsizetype end = 0;
    for (size_t index = 0; index < file.entries.size(); ++index) {
        const SceneEntry& entry = file.entries[index];
        const Datum datum = datumAt(wanted, index);
        end = std::max(end, entry.value.span.end);
        // A new pin's keywords would fill the gaps of the body before it.
        const bool needed = adding && index + kBodyKeys >= file.entries.size() && datum != Datum(QString()) &&
                            (!hasBall || SceneFile::keyAt(index) == SceneKey::Location);
        if (needed && !entry.isPresent())
            edits.push_back(insertEntry(file, index, entry.keyword.begin, plainEntry(index, datum)));
        else
            append(edits, changeEntry(file, index, datum));
    }
    for (size_t index = file.entries.size(); index < entryCount(wanted); ++index) {
        if (const Datum datum = datumAt(wanted, index); datum != Datum(QString()))
            edits.push_back(insertEntry(file, index, end, entryLikeTheLast(file, index, datum)));
    }
    return edits;
}

Edits removePins(const SceneFile& file, const Indices& items) {
    Edits edits;
    int left = file.scene.pinCount();
    for (const int item : items) {
        if (item <= kBall)
            continue;
        --left;
        for (const SceneKey key : {SceneKey::Location, SceneKey::Radius, SceneKey::Mass, SceneKey::Mesh}) {
            if (const SceneEntry& entry = file.entry(key, item); entry.isPresent())
                edits.push_back({{blanksBefore(file.text, entry.keyword.begin).begin, entry.value.span.end}, {}});
        }
    }
    if (!file.tooManyPins)
        append(edits, changeEntry(file, SceneFile::indexOf(SceneKey::PinCount, kBall), left));
    return edits;
}

Edits addMissingEntry(const SceneFile& file, size_t index) {
    Datum datum = datumAt(file.scene, index);
    const SceneKey key = SceneFile::keyAt(index);
    if (key == SceneKey::WorldMesh || key == SceneKey::CollisionMesh)
        datum = key == SceneKey::WorldMesh ? file.scene.collisionMesh : file.scene.worldMesh;
    for (int pin = 1; key == SceneKey::Mesh && datum == Datum(QString()) && pin <= file.scene.pinCount(); ++pin)
        datum = file.scene.bodies[pin].mesh;
    if (datum == Datum(QString()))
        return {};
    return {insertEntry(file, index, file.entries[index].keyword.begin, plainEntry(index, datum))};
}

QByteArray writeScene(const Scene& scene) {
    QByteArray bytes;
    for (size_t index = 0; index < entryCount(scene); ++index) {
        if (SceneFile::keyAt(index) == SceneKey::Location)
            bytes += '\n';
        if (const Datum datum = datumAt(scene, index); datum != Datum(QString()))
            bytes += plainEntry(index, datum) + '\n';
    }
    return bytes;
}

} // namespace triptych::bowling
