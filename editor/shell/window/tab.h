#pragma once

#include "editor/shell/document/disk_link.h"
#include "editor/shell/window/game.h"

namespace triptych {

class Banner;
class BottomPanels;
class LayoutKeeper;

/// One open document: its editor, its link to the disk, and the questions that saving and closing it may ask.
class Tab : public QWidget {
    Q_OBJECT

public:
    Tab(std::unique_ptr<Document> document, const DocumentKind& kind, Host& host);
    ~Tab() override;

    Document& document() const { return *m_document; }
    Editor& editor() const { return *m_editor; }
    DiskLink& disk() { return m_disk; }
    const DocumentKind& kind() const { return m_kind; }
    BottomPanels& bottomPanels() const;

    /// Saves the document, and asks for a name if it has none. This and the next three return false if the user
    /// cancelled, or was told of a failure.
    bool save();
    /// Asks for a name, and saves the document under it.
    bool saveAs();
    /// Saves under this path. It asks before it replaces another program's changes.
    bool writeTo(const QString& path);
    /// Offers to save unsaved changes, and returns whether the tab may go.
    bool mayClose();

    /// Goes back to the file's text, as a step that can be undone.
    void revert();
    /// Asks for an encoding, reads the file again in it, and clears the undo list.
    void reopenWithEncoding();
    /// Puts the docks back where the editor first had them.
    void resetLayout();

signals:
    void saved();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void commitFields();
    void showDiskState();

    std::unique_ptr<Document> m_document;
    const DocumentKind& m_kind;
    Host& m_host;
    DiskLink m_disk;
    Banner* m_banner;
    Editor* m_editor;
    LayoutKeeper* m_layout;
};

} // namespace triptych
