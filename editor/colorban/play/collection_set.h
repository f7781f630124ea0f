#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/play/level_set.h"

namespace triptych::colorban {

/// Says how long a win is, as in "33 moves · 8 pushes".
QString winInWords(const CollectionDocument& document, int moves, int pushes);

/// A collection's maps, as play mode goes through them.
class CollectionSet : public LevelSet {
    Q_OBJECT

public:
    CollectionSet(Editor& editor, CollectionDocument& document)
        : LevelSet(editor), m_editor(editor), m_document(document) {}

    std::function<void()> begin() override;
    int count() const override { return m_document.collection().size(); }
    int current() const override { return m_document.current(); }
    QString title(int index) const override;
    std::optional<QString> choose(int index) override;
    Reader reader() const override;
    QString bestInWords(const Record& best) const override;

private:
    Editor& m_editor;
    CollectionDocument& m_document;
};

} // namespace triptych::colorban
