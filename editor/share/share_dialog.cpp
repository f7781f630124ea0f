#include "editor/share/share_dialog.h"

#include "core/share/limits.h"
#include "core/text/file_io.h"
#include "editor/render/shared_file.h"
#include "editor/render/zip_export.h"
#include "editor/share/share_preview.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTemporaryDir>
#include <QUrl>

namespace triptych {
namespace {

constexpr int kProgressSteps = 100;

QString purposeOf(const OutputFormat& format) {
    if (format.id == zipFormat().id)
        return ShareDialog::tr(
            "This file, all that it needs, and a picture: for someone who has Triptych or the game.");
    if (format.id == gifFormat().id)
        return ShareDialog::tr("A GIF that repeats, to post in a forum or a chat.");
    return ShareDialog::tr("One file that plays in any browser, on a phone too. It needs no network and no Triptych.");
}

} // namespace

ShareDialog::ShareDialog(ShareOffers offers, QString stem, QWidget* parent)
    : QDialog(parent), m_offers(std::move(offers)), m_stem(std::move(stem)), m_tabs(new QTabBar),
      m_purpose(quietLabel()), m_preview(new SharePreview), m_form(new QFormLayout), m_subject(new QComboBox),
      m_size(new QComboBox), m_speed(new QComboBox), m_solutions(new QCheckBox(tr("&Include the solutions"))),
      m_contents(new QListWidget), m_summary(plainLabel()), m_progress(new QProgressBar) {
    setObjectName("share");
    setWindowTitle(tr("Share"));
    describe(m_tabs, "share.kind", tr("Kind of file"), {});
    m_tabs->setExpanding(false);
    for (const ShareOffer& each : m_offers)
        m_tabs->addTab(each.format.name);
    m_summary->setObjectName("share.summary");
    m_progress->setAccessibleName(tr("Making the file…"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 8);

    auto* middle = new QHBoxLayout;
    middle->addWidget(m_preview, 3);
    middle->addSpacing(6);
    middle->addLayout(makeChoices(), 2);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_progress);
    bottom->addWidget(m_summary, 1);
    bottom->addWidget(makeButtons());
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs);
    column->addWidget(m_purpose);
    column->addLayout(middle, 1);
    column->addLayout(bottom);
    resize(QSize(860, 520).boundedTo(screen()->availableSize() * 0.92));

    m_job.onFault([this](const Fault& fault) { showMade(failure(fault.message())); });
    m_progressTimer.setInterval(100);
    m_progressTimer.callOnTimeout(
        this, [this] { m_progress->setValue(qRound(m_job.progress().value_or(0) * kProgressSteps)); });
    connect(m_tabs, &QTabBar::currentChanged, this, &ShareDialog::showOffer);
    showOffer();
}

QLayout* ShareDialog::makeChoices() {
    m_size->addItem(tr("Small"), QSize(320, 240));
    m_size->addItem(tr("Medium"));
    m_size->addItem(tr("Large"), QSize(960, 720));
    m_size->setCurrentIndex(1);
    for (const double speed : {limits::kSlowestAnimation, 0.5, 1.0, 2.0, 4.0, limits::kFastestAnimation})
        m_speed->addItem(locale().toString(speed) + " ×", speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    addField(m_form, m_subject, "share.subject", tr("What"), tr("What the file is to hold."));
    addField(m_form, m_size, "share.size", tr("Size"), tr("A smaller picture gives a smaller file."));
    addField(m_form, m_speed, "share.speed", tr("Speed"), tr("How many times as fast as usual it plays."));
    describe(m_solutions, "share.solutions", tr("Include the solutions"), tr("Players can then watch them."));
    m_form->addRow(m_solutions);
    for (const QComboBox* choice : {m_subject, m_size, m_speed})
        connect(choice, &QComboBox::currentIndexChanged, this, &ShareDialog::remake);
    connect(m_solutions, &QCheckBox::toggled, this, &ShareDialog::remake);

    describe(m_contents, "share.contents", tr("In the file"), {});
    m_contents->setSelectionMode(QAbstractItemView::NoSelection);
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->setTextElideMode(Qt::ElideMiddle);
    m_contents->setSpacing(2);
    auto* column = new QVBoxLayout;
    column->addLayout(m_form);
    column->addWidget(headingLabel(tr("In the file")));
    column->addWidget(m_contents, 1);
    return column;
}

QWidget* ShareDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_open = buttons->addButton(tr("&Open in the Browser"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    // Enter saves, and does nothing while the file is being made.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_open->setAutoDefault(false);
    m_open->setObjectName("share.open");
    m_save->setObjectName("share.save");
    connect(m_open, &QPushButton::clicked, this, &ShareDialog::openInBrowser);
    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

const ShareOffer& ShareDialog::offer() const {
    return m_offers[m_tabs->currentIndex()];
}

void ShareDialog::showFormat(const QString& id) {
    const auto found = std::ranges::find(m_offers, id, [](const ShareOffer& each) { return each.format.id; });
    if (found != m_offers.end())
        m_tabs->setCurrentIndex(static_cast<int>(found - m_offers.begin()));
}

void ShareDialog::showOffer() {
    const OutputFormat& format = offer().format;
    const QSignalBlocker quiet(m_subject);
    m_subject->clear();
    m_subject->addItems(offer().subjects);
    m_purpose->setText(purposeOf(format));
    m_form->setRowVisible(m_subject, m_subject->count() > 1);
    m_form->setRowVisible(m_size, format.isPicture());
    m_form->setRowVisible(m_speed, format.isPicture());
    m_form->setRowVisible(m_solutions, offer().hasSolutions);
    m_open->setVisible(format.id == "html");
    m_preview->showPicture({});
    remake();
}

Result<ShareDialog::Made> ShareDialog::make(const ShareOffer& offer, const ShareChoices& choices, QSize picture) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(folder.errorString());
    const QString path = folder.filePath("shared." + offer.format.endings.front());
    const Result<PreparedExport> prepared = offer.prepare(choices, path);
    if (!prepared || !prepared->refusal.isEmpty())
        return failure(prepared ? prepared->refusal : prepared.error());
    return prepared->write()
        .and_then([&] { return readBytes(path, limits::kZipBytes); })
        .map([&](const QByteArray& bytes) {
            return Made{bytes, contentsOf(*prepared), prepared->losses, prepared->note,
                        offer.picture ? offer.picture(picture) : QImage()};
        });
}

void ShareDialog::remake() {
    ShareChoices choices{std::max(m_subject->currentIndex(), 0),
                         m_solutions->isChecked(),
                         {.speed = m_speed->currentData().toDouble(), .trimsToLevel = true}};
    if (m_size->currentData().isValid())
        choices.animation.size = m_size->currentData().toSize();
    m_open->setEnabled(false);
    m_save->setEnabled(false);
    m_contents->clear();
    m_summary->setText(tr("Making the file…"));
    m_progress->reset();
    m_progress->show();
    m_progressTimer.start();
    m_job.start(
        [chosen = offer(), choices](const std::stop_token& stop) {
            ShareChoices stoppable = choices;
            stoppable.animation.stop = stop;
            return make(chosen, stoppable, kZipPicture);
        },
        [this](const Result<Made>& made) { showMade(made); });
}

void ShareDialog::showMade(const Result<Made>& made) {
    m_progressTimer.stop();
    m_progress->hide();
    m_made = made.value_or(Made());
    m_open->setEnabled(made.has_value());
    m_save->setEnabled(made.has_value());
    m_save->setDefault(true);
    m_summary->setText(made ? locale().formattedDataSize(m_made.bytes.size(), 1, QLocale::DataSizeSIFormat)
                            : QString());
    if (!made)
        m_contents->addItem(new QListWidgetItem(icon("error", Tone::Error), made.error()));
    for (const QString& loss : std::as_const(m_made.losses))
        m_contents->addItem(new QListWidgetItem(icon("warning", Tone::Warning), tr("Not in it: %1").arg(loss)));
    if (!m_made.note.isEmpty())
        m_contents->addItem(new QListWidgetItem(icon("warning", Tone::Warning), m_made.note));
    m_contents->addItems(m_made.contents);
    if (made && offer().format.isPicture())
        m_preview->play(m_made.bytes);
    else
        m_preview->showPicture(m_made.picture);
}

void ShareDialog::save() {
    if (!m_made.losses.isEmpty() &&
        !ask(this, tr("The file will be incomplete."), m_made.losses.mid(0, 10).join('\n'), {tr("Save Anyway")}))
        return;
    const OutputFormat& format = offer().format;
    const QString ending = '.' + format.endings.front();
    const QString path = askFileToSave(this, windowTitle(), m_stem + ending, {fileFilter(format.name, {'*' + ending})});
    if (path.isEmpty())
        return;
    const auto write = [path, bytes = m_made.bytes] { return writeBytes(path, bytes); };
    if (!succeeded(this, *withProgress(this, windowTitle(), write, false)))
        return;
    emit saved(path);
    accept();
}

void ShareDialog::openInBrowser() {
    // The browser reads the file in its own time, so the folder lasts as long as the program.
    static const QTemporaryDir folder;
    const QString path = folder.filePath(QFileInfo(m_stem).fileName() + ".html");
    const Result<> written = folder.isValid() ? writeBytes(path, m_made.bytes) : failure(folder.errorString());
    if (succeeded(this, written) && !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showError(this, tr("No browser could be started. Save the file, and open it in one."));
}

} // namespace triptych
