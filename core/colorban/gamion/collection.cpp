#include "core/colorban/gamion/collection.h"

#include "core/colorban/sokoban/slc.h"
#include "core/text/tr.h"

#include <QDir>
#include <mutex>

namespace triptych::colorban {
namespace {

/// Hands out the maps of an earlier parse where their text has not changed.
class MapCache {
public:
    void add(const std::shared_ptr<const Map>& map) { m_maps.insert(map->bytes, map); }

    std::shared_ptr<const Map> read(QByteArrayView bytes, const MapPlacement& placement, const Macros& macros) const {
        std::shared_ptr<const Map> known = m_maps.value(bytes);
        if (known && known->placement == placement)
            return known;
        return std::make_shared<Map>(readMap(bytes.toByteArray(), placement, macros));
    }

private:
    QHash<QByteArrayView, std::shared_ptr<const Map>> m_maps;
};

Edits shiftedEdits(Edits edits, qsizetype by) {
    for (Edit& edit : edits)
        edit.span = edit.span.shifted(by);
    return edits;
}

Likeness recogniseGamion(const QString& fileName, const Text& text) {
    const QByteArray start = text.slice({0, std::min<qsizetype>(text.size(), 1 << 20)});
    if (looksLikeSlc(start) || start.startsWith("/{") || start.startsWith(":::map"))
        return Likeness::Certain;
    // One line of `#` is as likely a comment in some other format, so a plain board must have a hero or a box.
    const auto isLevel = [&](const Outline::Piece& piece) {
        const QByteArrayView rows = piece.placement.board.shifted(piece.span.begin).in(start);
        return !piece.placement.plain ||
               std::ranges::any_of(std::string_view("@+$pP"), [&](char c) { return rows.contains(c); });
    };
    if (jwon::readEnvelope(start).exists() || std::ranges::any_of(outlineOf(start).maps, isLevel))
        return Likeness::Resembles;
    if (QDir::match({"*.sok", "*.xsb", "*.slc", "*.gamion", "*.jwon", "*.jwon.txt"}, fileName))
        return Likeness::ByName;
    return start.contains('\0') ? Likeness::No : Likeness::Fallback;
}

} // namespace

/// Made when a key is first asked for, since most files have no reference.
struct Collection::KeyIndex {
    std::once_flag made;
    QHash<QString, int> firstOfKey; ///< the keys that are written
};

Collection::Collection(const Text& text) : m_text(text), m_keyIndex(std::make_shared<KeyIndex>()) {
    parse(nullptr);
}

Collection Collection::reparsed(const Text& text, const Edits& edits) const {
    Collection result = *this;
    result.m_text = text;
    result.m_keyIndex = std::make_shared<KeyIndex>();
    if (!edits.empty() && !result.parseNear(*this, edits))
        result.parse(this);
    return result;
}

void Collection::parse(const Collection* earlier) {
    const QByteArray bytes = m_text.bytes();
    const qsizetype oldEnd = earlier ? earlier->m_envelope->end() : 0;
    const bool sameEnvelope = oldEnd > 0 && oldEnd < std::min(bytes.size(), earlier->m_text.size()) &&
                              earlier->m_envelope->top.exists() &&
                              bytes.startsWith(earlier->m_text.slice({0, oldEnd + 1}));
    if (!sameEnvelope)
        m_envelope = std::make_shared<jwon::Envelope>(jwon::readEnvelope(bytes));
    // With a `/{` that is not, or not all, in use, any line can decide where the envelope is.
    m_mayGainEnvelope = !m_envelope->top.exists() && bytes.contains("/{");

    const Outline outline = outlineOf(bytes, {.envelope = m_envelope->parts});
    m_titlesBelow = outline.titlesBelow;
    const qsizetype headerSize = outline.maps.empty() ? bytes.size() : outline.maps.front().span.begin;
    m_header = std::make_shared<Header>(readHeader(QByteArrayView(bytes).first(headerSize), *m_envelope));

    MapCache cache;
    if (earlier && earlier->header().macros == m_header->macros) {
        for (const Entry& entry : *earlier->m_entries)
            cache.add(entry.map);
    }
    Entries entries;
    entries.reserve(outline.maps.size());
    for (const Outline::Piece& piece : outline.maps)
        entries.push_back({cache.read(piece.span.in(bytes), piece.placement, m_header->macros), piece.span.begin});
    setEntries(std::move(entries));
}

void Collection::setEntries(Entries entries) {
    m_onlyPlainMaps = std::ranges::all_of(entries, [](const Entry& entry) { return entry.map->isPlain(); });
    m_entries = std::make_shared<Entries>(std::move(entries));
}

/// Parses the maps that the edits touch, and one on each side. False if the change may reach further.
bool Collection::parseNear(const Collection& earlier, const Edits& edits) {
    const Span changed = extent(edits);
    const qsizetype grown = growth(edits);
    if (size() == 0 || changed.begin < m_header->size || m_envelope->end() > m_header->size || m_mayGainEnvelope)
        return false;
    const int first = std::max(indexAt(changed.begin) - 1, 0);
    const int last = std::min(indexAt(changed.end) + 1, size() - 1);
    const Span window{first == 0 ? 0 : spanOf(first).begin, spanOf(last).end};
    const QByteArray bytes = m_text.slice({window.begin, window.end + grown});
    if (commentSignature(bytes) != commentSignature(earlier.m_text.slice(window)) ||
        (!m_envelope->exists() && bytes.contains("/{")))
        return false;

    const Outline outline = outlineOf(
        bytes, {first == 0 ? std::span(m_envelope->parts) : std::span<const Span>(), first == 0, m_titlesBelow});
    if (outline.maps.empty() || window.begin + outline.maps.front().span.begin != spanOf(first).begin)
        return false;
    MapCache cache;
    for (int index = first; index <= last; ++index)
        cache.add(sharedMap(index));
    Entries entries;
    entries.reserve(size() + outline.maps.size());
    entries.assign(m_entries->begin(), m_entries->begin() + first);
    for (const Outline::Piece& piece : outline.maps)
        entries.push_back(
            {cache.read(piece.span.in(bytes), piece.placement, m_header->macros), window.begin + piece.span.begin});
    if (last + 1 < size() &&
        (entries.back().map->bytes != map(last).bytes || entries.back().map->placement != map(last).placement))
        return false;
    for (int index = last + 1; index < size(); ++index)
        entries.push_back({sharedMap(index), (*m_entries)[index].offset + grown});

    const auto plain =
        std::find_if(entries.rbegin(), entries.rend(), [](const Entry& entry) { return entry.map->isPlain(); });
    if (m_titlesBelow != (plain != entries.rend() && plain->map->placement.hasLineBelow))
        return false;
    setEntries(std::move(entries));
    return true;
}

QString Collection::credit(const QByteArray& key) const {
    const jwon::Value& top = m_envelope->top;
    const QString name = QString::fromUtf8(key);
    return top["collection"]["credits"][name].text(top["credits"][name].text(valueOfKey(m_header->credits, key)));
}

int Collection::indexAt(qsizetype offset) const {
    return static_cast<int>(std::ranges::upper_bound(*m_entries, offset, {}, &Entry::offset) - m_entries->begin()) - 1;
}

QString Collection::keyOf(int index) const {
    return map(index).key.isEmpty() ? "map_" + QString::number(index) : map(index).key;
}

int Collection::indexOfKey(const QString& key) const {
    std::call_once(m_keyIndex->made, [this] {
        for (int index = size() - 1; index >= 0; --index) {
            if (!map(index).key.isEmpty())
                m_keyIndex->firstOfKey.insert(map(index).key, index);
        }
    });
    const int written = m_keyIndex->firstOfKey.value(key, -1);
    const int implied = key.startsWith("map_") ? key.sliced(4).toInt() : -1;
    return implied >= 0 && implied < (written < 0 ? size() : written) && keyOf(implied) == key ? implied : written;
}

Edits Collection::placed(int index, Edits edits) const {
    return shiftedEdits(std::move(edits), spanOf(index).begin);
}

Problems Collection::placed(int index, Problems problems) const {
    const qsizetype offset = spanOf(index).begin;
    for (Problem& problem : problems) {
        problem.span = problem.span.shifted(offset);
        problem.place.item = index;
        for (Fix& fix : problem.fixes)
            fix.edits = [edits = std::move(fix.edits), offset] { return shiftedEdits(edits(), offset); };
    }
    return problems;
}

Format gamionFormat() {
    return {"gamion",
            Tr::tr("Colorban or Sokoban collection"),
            {"*.txt", "*.sok", "*.xsb", "*.slc", "*.gamion", "*.jwon"},
            recogniseGamion,
            limits::kTextBytes,
            true};
}

} // namespace triptych::colorban
