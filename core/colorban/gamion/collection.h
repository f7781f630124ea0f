#pragma once

#include "core/colorban/gamion/map.h"
#include "core/text/format.h"
#include "core/text/result.h"

namespace triptych::colorban {

/// A gamion or a Sokoban collection, parsed. It never changes, and may be read from any thread. Copies share all
/// their maps.
class Collection {
public:
    /// Parses the text. Any text is a collection, if only one with no maps.
    explicit Collection(const Text& text = {});
    /// Returns the collection of `text`, which `edits` made from this one's text. It equals a fresh parse, and shares
    /// each map whose bytes are the same.
    Collection reparsed(const Text& text, const Edits& edits) const;
    /// Applies the edits to the text, and returns the collection that results.
    Collection edited(const Edits& edits) const { return reparsed(m_text.edited(edits), edits); }

    const Text& text() const { return m_text; }
    const std::shared_ptr<const jwon::Envelope>& envelope() const { return m_envelope; }
    const Header& header() const { return *m_header; }
    /// Returns whether plain maps have their titles in a `;` line under the board.
    bool titlesBelow() const { return m_titlesBelow; }
    /// Returns whether no map is a Colorban map. Such a file is played, and kept, as Sokoban programs read it.
    bool hasOnlyPlainMaps() const { return m_onlyPlainMaps; }
    /// Returns the collection's own credit, from the envelope or else from the header.
    QString credit(const QByteArray& key) const;

    int size() const { return static_cast<int>(m_entries->size()); }
    const Map& map(int index) const { return *sharedMap(index); }
    /// Returns the map as it is shared. The same pointer means the same text, so it can be the key of a cache.
    const std::shared_ptr<const Map>& sharedMap(int index) const { return m_entries->at(index).map; }
    /// Returns where the map's bytes are in the text.
    Span spanOf(int index) const { return Span{0, map(index).bytes.size()}.shifted(m_entries->at(index).offset); }
    /// Returns the index of the map that holds this offset, or -1 for the header.
    int indexAt(qsizetype offset) const;
    /// Returns the map's key, which is `map_N` if none is written.
    QString keyOf(int index) const;
    /// Returns the index of the first map with that key, or -1.
    int indexOfKey(const QString& key) const;

    /// Moves edits, or problems with their fixes, from a map's own offsets to the text's.
    Edits placed(int index, Edits edits) const;
    Problems placed(int index, Problems problems) const;

private:
    struct Entry {
        std::shared_ptr<const Map> map;
        qsizetype offset = 0;
    };
    using Entries = std::vector<Entry>;
    struct KeyIndex;

    void parse(const Collection* earlier);
    void setEntries(Entries entries);
    bool parseNear(const Collection& earlier, const Edits& edits);

    Text m_text;
    std::shared_ptr<const jwon::Envelope> m_envelope;
    std::shared_ptr<const Header> m_header;
    std::shared_ptr<const Entries> m_entries;
    std::shared_ptr<KeyIndex> m_keyIndex;
    bool m_titlesBelow = false;
    bool m_onlyPlainMaps = true;
    bool m_mayGainEnvelope = false;
};

/// Returns the format of gamions and Sokoban collections, by which files are recognised.
Format gamionFormat();

} // namespace triptych::colorban
