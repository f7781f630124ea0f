#pragma once

#include "core/work/job.h"
#include "editor/share/share_offer.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QProgressBar;
class QTabBar;

namespace triptych {

class SharePreview;

/// File > Share. It makes the chosen file in the background after each choice, so the contents and the size that it
/// shows are those of the very file that Save writes.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// `stem` is the path that is suggested for the file, less its ending. There must be an offer.
    ShareDialog(ShareOffers offers, QString stem, QWidget* parent);

    /// Goes to the page of the format with this id, if there is one.
    void showFormat(const QString& id);

signals:
    void saved(const QString& path);

private:
    /// A finished file.
    struct Made {
        QByteArray bytes;
        QStringList contents;
        QStringList losses;
        QString note;
        QImage picture;
    };

    static Result<Made> make(const ShareOffer& offer, const ShareChoices& choices, QSize picture);

    const ShareOffer& offer() const;
    QLayout* makeChoices();
    QWidget* makeButtons();
    void showOffer();
    void remake();
    void showMade(const Result<Made>& made);
    void save();
    void openInBrowser();

    ShareOffers m_offers;
    QString m_stem;
    QTabBar* m_tabs;
    QLabel* m_purpose;
    SharePreview* m_preview;
    QFormLayout* m_form;
    QComboBox* m_subject;
    QComboBox* m_size;
    QComboBox* m_speed;
    QCheckBox* m_solutions;
    QListWidget* m_contents;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_open = nullptr;
    QPushButton* m_save = nullptr;
    Made m_made;
    QTimer m_progressTimer;
    Job m_job{Priority::Awaited};
};

} // namespace triptych
