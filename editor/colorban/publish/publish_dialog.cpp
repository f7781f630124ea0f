#include "editor/colorban/publish/publish_dialog.h"

#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace triptych::colorban {

PublishDialog::PublishDialog(const PublishOptions& last, const std::function<QString()>& chooseRoot, QWidget* parent)
    : QDialog(parent), m_rootLabel(plainLabel()), m_listed(new QCheckBox(tr("&List it in the album"))),
      m_album(new QComboBox), m_frontPage(new QCheckBox(tr("Offer a new album on the game's &front page"))) {
    setObjectName("publishDialog");
    setWindowTitle(tr("Publish"));
    describe(m_listed, "publish.listed", tr("List it in an album"), tr("Without an album, only its address opens it."));
    describe(m_album, "publish.album", tr("Album"), tr("Choose one, or type the key of a new one."));
    describe(m_frontPage, "publish.frontPage", tr("Front page"),
             tr("This adds the album to def/albums/album.jwon.txt."));
    m_album->setEditable(true);
    m_listed->setChecked(!last.album.isEmpty());
    m_frontPage->setChecked(true);
    auto* change = new QPushButton(tr("Change…"));
    change->setAutoDefault(false);
    auto* folder = new QHBoxLayout;
    folder->addWidget(m_rootLabel, 1);
    folder->addWidget(change);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* publish = buttons->addButton(tr("Publish"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(quietLabel(tr("A copy of the collection, with its unsaved edits and all its images, goes into the "
                               "game's folder. Your own file stays as it is.")));
    form->addRow(tr("The game's folder"), folder);
    form->addRow(m_listed, m_album);
    form->addRow(QString(), m_frontPage);
    form->addRow(buttons);
    publish->setDefault(true);
    publish->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_listed, &QCheckBox::toggled, this, &PublishDialog::enableControls);
    connect(m_album, &QComboBox::currentTextChanged, this, &PublishDialog::enableControls);
    connect(change, &QPushButton::clicked, this, [this, chooseRoot] {
        if (const QString root = chooseRoot(); !root.isEmpty())
            showRoot(root);
    });
    showRoot(last.root);
    if (!last.album.isEmpty())
        m_album->setCurrentText(last.album);
}

PublishOptions PublishDialog::options() const {
    return {m_root, m_listed->isChecked() ? m_album->currentText().trimmed() : QString(), m_frontPage->isChecked()};
}

void PublishDialog::showRoot(const QString& root) {
    m_root = root;
    m_rootLabel->setText(QDir::toNativeSeparators(root));
    const Catalogue catalogue = CollectionSnapshot(Collection(), {}, {}, {.root = root}).catalogue();
    QStringList keys = catalogue.albumKeys();
    keys.removeIf([&](const QString& key) { return catalogue.albumDefinition(key).builtIn; });
    keys.sort();
    m_album->clear();
    m_album->addItems(keys);
    m_album->setCurrentText("my_album");
    enableControls();
}

void PublishDialog::enableControls() {
    m_album->setEnabled(m_listed->isChecked());
    m_frontPage->setEnabled(m_listed->isChecked() && m_album->findText(m_album->currentText().trimmed()) < 0);
}

} // namespace triptych::colorban
