#include "core/bowling/scene/scene_parser.h"

#include "core/bowling/scene/scene_edits.h"
#include "core/bowling/syntax/false_spaces.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

class SceneParser {
public:
    explicit SceneParser(const Text& text) : m_bytes(text.bytes()), m_scanner(m_bytes, kSceneKeywords) {
        m_file.text = text;
        m_file.entries.resize(kHeadKeys + kBodyKeys);
    }

    SceneFile parse() && {
        // So many faults are no scene, and each costs a message.
        for (int faults = 0; !m_scanner.atEnd() && !m_file.tooManyPins && faults < 10 * limits::kPins;)
            faults += readEntry() ? 0 : 1;
        placeMissingEntries();
        for (size_t index = 0; index < m_file.entries.size(); ++index)
            takeValue(index);
        reportMissingEntries();
        if (const SceneEntry& count = m_file.entry(SceneKey::PinCount); count.isPresent() && !m_file.tooManyPins)
            append(m_file.problems, checkCount(count.value, "numPins", m_bytes, m_file.scene.pinCount()));
        if (!m_file.tooManyPins)
            m_file.problems = withFalseSpacesNamed(std::move(m_file.problems), m_file.text);
        return std::move(m_file);
    }

private:
    std::optional<SceneKey> keyOf(Span word) {
        for (int index = 0; index < std::ssize(kSceneKeywords); ++index) {
            if (word.in(m_bytes).compare(kSceneKeywords[index], Qt::CaseInsensitive) != 0)
                continue;
            const SceneKey key =
                index == kHeadKeys + kBodyKeys ? SceneKey::CollisionMesh : static_cast<SceneKey>(index);
            if (word.in(m_bytes) != keywordOf(key)) {
                const QString right = QString::fromUtf8(keywordOf(key));
                report(m_file.problems,
                       warning("misspelt-keyword", Tr::tr("This keyword is spelt %1.").arg(right), word, {},
                               {Fix::of(Tr::tr("Write %1").arg(right), {{word, right.toUtf8()}})}));
            }
            return key;
        }
        return std::nullopt;
    }

    ScannedValue readValue(SceneKey key) {
        switch (key) {
        case SceneKey::Background:
        case SceneKey::TextColour:
        case SceneKey::Camera:
        case SceneKey::Location: return m_scanner.vector();
        case SceneKey::WorldMesh:
        case SceneKey::CollisionMesh:
        case SceneKey::Mesh: return m_scanner.fileName();
        default: return m_scanner.number();
        }
    }

    bool readEntry() {
        const Span word = m_scanner.word();
        const std::optional<SceneKey> key = keyOf(word);
        if (!key) {
            const Span rest = m_scanner.skipJunk();
            report(m_file.problems, unexpectedWords({word.begin, rest.isEmpty() ? word.end : rest.end}, m_bytes));
            return false;
        }
        const SceneEntry entry{word, readValue(*key)};
        const bool ofBody = *key >= SceneKey::Location;
        if (ofBody && m_file.entry(*key, m_file.scene.pinCount()).isPresent() && !startPin(word))
            return false;
        const size_t index = SceneFile::indexOf(*key, ofBody ? m_file.scene.pinCount() : kBall);
        if (m_file.entries[index].isPresent()) {
            report(m_file.problems, unexpectedWords(entry.span(), m_bytes));
            return false;
        }
        if (index < m_last) {
            const QString message = Tr::tr("The game reads keywords in a fixed order. Put %1 before %2.");
            report(m_file.problems, error("wrong-order",
                                          message.arg(QString::fromUtf8(keywordOf(*key)),
                                                      QString::fromUtf8(keywordOf(SceneFile::keyAt(m_last)))),
                                          word));
        }
        m_last = index;
        m_file.entries[index] = entry;
        return true;
    }

    bool startPin(Span word) {
        m_file.tooManyPins = m_file.scene.pinCount() == limits::kPins;
        if (m_file.tooManyPins) {
            const QString message = Tr::tr("A scene may have %1 pins at most. The rest are not read.");
            m_file.problems.push_back(pastLimit(error("too-many-pins", message.arg(limits::kPins), word)));
            return false;
        }
        m_file.scene.bodies.emplace_back();
        m_file.entries.resize(m_file.entries.size() + kBodyKeys);
        return true;
    }

    void placeMissingEntries() {
        qsizetype end = 0;
        for (SceneEntry& entry : m_file.entries) {
            if (!entry.isPresent())
                entry = {Span::at(end), {Span::at(end)}};
            end = std::max(end, entry.value.span.end);
        }
    }

    Place placeOf(size_t index) const { return {index < kHeadKeys ? -1 : SceneFile::bodyAt(index)}; }

    void takeValue(size_t index) {
        const SceneKey key = SceneFile::keyAt(index);
        const ScannedValue& value = m_file.entries[index].value;
        if (m_file.entries[index].isPresent() && !value.isValid() && key != SceneKey::PinCount) {
            Problem problem = problemWith(value, keywordOf(key), m_bytes);
            problem.place = placeOf(index);
            report(m_file.problems, std::move(problem));
        }
        if (!value.isValid() && value.fault != ValueFault::DecimalComma)
            return;
        Scene& scene = m_file.scene;
        Body& body = scene.bodies[SceneFile::bodyAt(index)];
        switch (key) {
        case SceneKey::Background: scene.background = value.numbers; break;
        case SceneKey::TextColour: scene.textColour = value.numbers; break;
        case SceneKey::LowerBound: scene.lowerBound = value.numbers.x; break;
        case SceneKey::WorldMesh: scene.worldMesh = QString::fromUtf8(value.span.in(m_bytes)); break;
        case SceneKey::CollisionMesh: scene.collisionMesh = QString::fromUtf8(value.span.in(m_bytes)); break;
        case SceneKey::Camera: scene.camera = value.numbers; break;
        case SceneKey::PinCount: break;
        case SceneKey::Location: body.location = value.numbers; break;
        case SceneKey::Radius: body.radius = value.numbers.x; break;
        case SceneKey::Mass: body.mass = value.numbers.x; break;
        case SceneKey::Mesh: body.mesh = QString::fromUtf8(value.span.in(m_bytes)); break;
        }
    }

    void reportMissingEntries() {
        int reported = 0;
        for (size_t index = 0; index < m_file.entries.size() && reported < limits::kProblemsOfAKind; ++index) {
            const SceneEntry& entry = m_file.entries[index];
            if (entry.isPresent())
                continue;
            ++reported;
            const SceneKey key = SceneFile::keyAt(index);
            const QString keyword = QString::fromUtf8(keywordOf(key));
            const QString owner = index < kHeadKeys ? Tr::tr("The scene") : nameOfItem(SceneFile::bodyAt(index));
            Problem problem = error("missing-keyword", Tr::tr("%1 has no %2. Add it.").arg(owner, keyword),
                                    entry.keyword, placeOf(index));
            if (key == SceneKey::Mesh) {
                // The manual's own example has such a pin.
                problem.severity = Severity::Warning;
                problem.code = "no-mesh";
            }
            if (const Edits edits = addMissingEntry(m_file, index); !edits.empty())
                problem.fixes = {Fix::of(Tr::tr("Add %1").arg(QString::fromUtf8(edits.front().text.trimmed())), edits)};
            m_file.problems.push_back(std::move(problem));
        }
    }

    QByteArray m_bytes;
    Scanner m_scanner;
    SceneFile m_file;
    size_t m_last = 0;
};

} // namespace

SceneFile parseScene(const Text& text) {
    return SceneParser(text).parse();
}

} // namespace triptych::bowling
