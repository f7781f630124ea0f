#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

#include <QAction>

namespace triptych::colorban {

/// Makes the changes to the dress that is shown, and asks the user what each needs.
class DressActions : public QObject {
    Q_OBJECT

public:
    DressActions(Editor& editor, CollectionDocument& document);

    Scope scope() const { return m_document.map() ? m_scope : Scope::Album; }
    void setScope(Scope scope) { m_scope = scope; }

    /// Sets a field of the dress, as one undo step, or tells the user why it cannot.
    void setField(const QString& field, const QString& value);
    /// Lets a field of the dress inherit its value again, as one undo step.
    void resetField(const QString& field);
    /// Asks for the field's new value in the way that suits it.
    void change(const QString& field, const QString& label);
    /// Makes a field of the dress show this image file.
    void useImage(const QString& field, const QString& file);

    /// Add, duplicate, rename, delete, choose, and the skin browser.
    const QList<QAction*>& actions() const { return m_actions; }
    /// Asks for the folder that holds `def`.
    QAction* chooseRootAction() const { return m_chooseRoot; }

    /// Lets an image file be dropped on a widget. `fieldAt` names the field for a point, or gives nothing.
    void acceptDrops(QWidget* widget, const std::function<QString(QPoint)>& fieldAt);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Dress& dress() const { return m_document.look().dress; }
    void makeActions();
    void add(bool copy);
    void rename();
    void chooseImage(const QString& field, const QString& label);
    void chooseImagesOfAllMaps();
    /// `files` are by the fields that they are for.
    void useImagesInAllMaps(QMap<QString, QString> files);
    void chooseParent();
    void browseSkins();
    void chooseRoot();

    Editor& m_editor;
    CollectionDocument& m_document;
    Scope m_scope = Scope::Map;
    QList<QAction*> m_actions;
    QAction* m_chooseRoot = nullptr;
    QHash<QObject*, std::function<QString(QPoint)>> m_dropTargets;
};

/// Returns the root that the user has named for this file, else the last one named, for a file that lies under none.
QString rememberedRoot(const Preferences& preferences, const QString& path);

} // namespace triptych::colorban
