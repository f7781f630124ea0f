#pragma once

#include "core/colorban/publish/publication.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace triptych::colorban {

/// Asks whether an album is to list the published collection, and which.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    /// `chooseRoot` asks for another copy of the player, and gives its folder or nothing.
    PublishDialog(const PublishOptions& last, const std::function<QString()>& chooseRoot, QWidget* parent);

    PublishOptions options() const;

private:
    void showRoot(const QString& root);
    void enableControls();

    QString m_root;
    QLabel* m_rootLabel;
    QCheckBox* m_listed;
    QComboBox* m_album;
    QCheckBox* m_frontPage;
};

} // namespace triptych::colorban
