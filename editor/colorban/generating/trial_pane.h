#pragma once

#include "editor/colorban/generating/level_gallery.h"
#include "editor/colorban/play/play_view.h"

class QLabel;

namespace triptych::colorban {

/// Lets the author play a generated level before it is in any file.
class TrialPane : public QWidget {
    Q_OBJECT

public:
    /// The level is shown with the pictures and the built-in skin of `images`, unless its card has a skin, and is
    /// spoken of in those words.
    TrialPane(Workspace& workspace, const ImageSource& images, Words words);
    ~TrialPane() override;

    /// Shows the level at its start, or with null, no level.
    void showCard(const LevelGallery::Card* card);

private:
    void showNotice();

    /// This holds just the level that is shown, and has no tab.
    CollectionDocument m_document;
    PlayDriver m_driver;
    PlayView* m_view;
    QLabel* m_figures;
    QLabel* m_notice;
};

} // namespace triptych::colorban
