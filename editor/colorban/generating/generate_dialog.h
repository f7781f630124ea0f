#pragma once

#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/colorban/generating/level_gallery.h"
#include "editor/shell/window/host.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace triptych::colorban {

class RequestForm;
class TrialPane;

/// Generates levels into a gallery, where the author plays them and ticks the ones to keep.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the dialog, which begins at once, and returns when it closes. The kept levels go to the end of
    /// `document` as one undo step, or if that is null, into a new collection.
    static void runFor(Host& host, CollectionDocument* document);

    void accept() override;
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    GenerateDialog(Host& host, CollectionDocument* document);

    void layOut();
    void generate();
    void finish(const QString& status);
    std::vector<KeptLevel> levelsToKeep() const;
    void nameKeepButton();

    Host& m_host;
    CollectionDocument* m_document;
    /// This knows the games that can be chosen.
    CollectionSnapshot m_source;
    ImageSource m_images;
    RequestForm* m_form;
    LevelGallery* m_gallery;
    TrialPane* m_trial;
    QPushButton* m_generate;
    QPushButton* m_stop;
    QPushButton* m_keep;
    QProgressBar* m_progress;
    QLabel* m_status;
    QTimer m_progressTimer;
    Job m_job{Priority::Batch};
};

/// Returns the action that runs the dialog for the editor's document.
QAction* makeGenerateAction(Editor& editor, CollectionDocument& document);

} // namespace triptych::colorban
