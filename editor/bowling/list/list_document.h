#pragma once

#include "core/bowling/level_set/scene_list.h"
#include "editor/shell/document/document.h"

namespace triptych::bowling {

/// An open scenelist.txt.
class ListDocument : public Document {
    Q_OBJECT

public:
    static SceneList parse(const Text& text) { return SceneList::parse(text); }
    ListDocument(DocumentSetup setup, SceneList list) : Document(std::move(setup)), m_list(std::move(list)) {}

    const SceneList& list() const { return m_list; }
    /// Makes the list hold these scenes, as one step of the undo stack.
    void setNames(const QString& stepName, const QStringList& names) {
        apply(stepName, changeSceneList(m_list, names));
    }

protected:
    Change reparse(const Text& text, const UndoStep& /*step*/) override {
        m_list = parse(text);
        return {};
    }
    Checker checker() const override;
    QStringList dependencies() const override;

private:
    SceneList m_list;
};

} // namespace triptych::bowling
