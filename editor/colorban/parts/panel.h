#pragma once

#include "editor/colorban/document/collection_document.h"

#include <QWidget>

namespace triptych::colorban {

/// Makes the change as one step, or says why there is none. True if there was no error.
bool applyOrTell(QWidget* parent, Document& document, const QString& stepName, const Result<Edits>& edits,
                 const QString& field = {});

/// Returns a piece on its floor, as the look has it.
QIcon breedIcon(const Look& look, Breed breed, std::optional<QPoint> start = {});

/// A panel that follows the current map. Out of sight it does no work, so going from map to map stays quick.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(CollectionDocument& document);

    /// Tells the panel whether it can be seen. A hidden one waits with its refresh until it is shown.
    void setOnScreen(bool onScreen);

protected:
    CollectionDocument& document() const { return m_document; }
    virtual void refresh() = 0;
    void outdate();
    bool apply(const QString& stepName, const Result<Edits>& edits, const QString& field = {});

private:
    CollectionDocument& m_document;
    bool m_onScreen = false;
    bool m_stale = true;
};

} // namespace triptych::colorban
