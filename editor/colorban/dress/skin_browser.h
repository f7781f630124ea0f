#pragma once

#include "editor/colorban/render/look.h"
#include "editor/colorban/render/skins.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTableWidget;

namespace triptych::colorban {

/// Shows each skin as a sheet of the 60 breeds, makes new skins, and lets the user choose one for a dress.
class SkinBrowser : public QDialog {
    Q_OBJECT

public:
    /// `askRoot` gives the folder to write a skin under, and may ask the user for it. Empty if there is none.
    SkinBrowser(const Look& look, std::function<QString()> askRoot, QWidget* parent);

    /// Returns the name of a folder of `def/skins`, once the dialog is accepted.
    const QString& chosenFolder() const { return m_chosen; }

private:
    void list(const QString& selected);
    void showSheet();
    void copySkin();
    void use();

    ImageSource m_imageSource;
    std::function<QString()> m_askRoot;
    std::vector<Skin> m_skins;
    QListWidget* m_list;
    QTableWidget* m_sheet;
    QLabel* m_missing;
    QString m_chosen;
};

} // namespace triptych::colorban
