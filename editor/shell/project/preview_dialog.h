#pragma once

#include "editor/shell/look/theme.h"

#include <QDialog>

namespace triptych {

/// Says which files an action will change, and how, before it changes any.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// One file, with what will happen to it.
    struct Entry {
        QString icon;
        Tone tone = Tone::Quiet;
        QString text;
        QStringList details;
    };

    /// `answer` is the text of the button that goes ahead.
    PreviewDialog(QWidget* parent, const QString& title, const QString& summary, const std::vector<Entry>& entries,
                  const QString& answer);

    /// Shows the dialog, and returns whether the user chose to go ahead.
    bool isAccepted() { return exec() == Accepted; }
};

} // namespace triptych
