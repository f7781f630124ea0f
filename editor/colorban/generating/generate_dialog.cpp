#include "editor/colorban/generating/generate_dialog.h"

#include "core/colorban/generator/generated_text.h"
#include "core/colorban/generator/generator.h"
#include "editor/colorban/generating/request_form.h"
#include "editor/colorban/generating/trial_pane.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/render/sokoban_skin.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"
#include "editor/shell/window/editor.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>

namespace triptych::colorban {
namespace {

using Card = LevelGallery::Card;

/// With the spare ones that the generator breeds, these about fill the gallery.
constexpr int kLevelsPerRun = 8;
/// This brings a level about every second on two cores.
constexpr size_t kWorkPerRun = 130'000'000;
constexpr int kProgressSteps = 100;

/// Returns the album to begin with. A plain map that names no game is meant as Sokoban.
QString firstAlbumKey(const CollectionDocument* document) {
    if (!document)
        return "sokoban";
    const QString key = document->level().album.key;
    return key == kDefaultAlbum && document->map() && document->map()->isPlain() ? "sokoban" : key;
}

std::optional<Board> drawnBoard(const CollectionDocument* document) {
    if (!document || !document->map() || !document->level().boardFault.isEmpty())
        return std::nullopt;
    return document->level().board;
}

Card cardOf(const KeptLevel& kept, const CollectionSnapshot& source, const ImageSource& images, QSize pixels) {
    const Text text = generatedText({&kept.level, 1}, source, kept.albumKey, 1, true).value_or(Text());
    const CollectionSnapshot alone(Collection(text), {}, source.files(), {.root = source.root()});
    if (alone.collection().size() == 0)
        return {kept, text, images.sokobanSkin};
    const Result<QImage> picture = lookOfMap(alone, 0, images).and_then([&](const Look& look) {
        return renderBoard(kept.level.board, look, pixels);
    });
    return {kept, text, images.sokobanSkin, picture.value_or(QImage())};
}

} // namespace

void GenerateDialog::runFor(Host& host, CollectionDocument* document) {
    GenerateDialog dialog(host, document);
    dialog.generate();
    dialog.exec();
}

GenerateDialog::GenerateDialog(Host& host, CollectionDocument* document)
    : QDialog(host.widget()), m_host(host), m_document(document),
      m_source(document ? document->snapshot() : CollectionSnapshot(Collection(Text()))),
      m_images(document ? document->look().imageSource : ImageSource()),
      m_form(new RequestForm(m_source.catalogue(), firstAlbumKey(document), drawnBoard(document),
                             document ? document->words() : Words())),
      m_gallery(new LevelGallery),
      m_trial(new TrialPane(host.workspace(), m_images, document ? document->words() : Words())),
      m_generate(new QPushButton(tr("&Generate"))), m_stop(new QPushButton(tr("&Stop"))), m_keep(new QPushButton),
      m_progress(new QProgressBar), m_status(plainLabel()) {
    setObjectName("generate");
    setWindowTitle(tr("Generate Levels"));
    describe(m_generate, "generate.start", tr("Generate"),
             tr("Make new levels in place of those that are not ticked."));
    m_stop->setObjectName("generate.stop");
    m_keep->setObjectName("generate.keep");
    m_status->setObjectName("generate.status");
    m_progress->setRange(0, kProgressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    layOut();

    connect(m_generate, &QPushButton::clicked, this, &GenerateDialog::generate);
    connect(m_stop, &QPushButton::clicked, this, [this] { finish(tr("Stopped.")); });
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(qRound(kProgressSteps * m_job.progress().value_or(0))); });
    connect(m_gallery, &QListWidget::currentRowChanged, this, [this] {
        m_trial->showCard(m_gallery->currentCard());
        nameKeepButton();
    });
    connect(m_gallery, &QListWidget::itemChanged, this, &GenerateDialog::nameKeepButton);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_gallery, signal, this, [this] { m_trial->setFocus(); });
    m_job.onFault([this](const Fault& fault) { finish(fault.message()); });
    nameKeepButton();
}

void GenerateDialog::layOut() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_keep, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &GenerateDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GenerateDialog::reject);

    auto* running = new QHBoxLayout;
    running->setSpacing(6);
    running->addWidget(m_generate, 2);
    running->addWidget(m_stop, 1);
    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(m_form);
    side->addLayout(running);
    side->addWidget(m_progress);
    side->addWidget(m_status);
    side->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addLayout(side, 0, 0);
    grid->addWidget(m_gallery, 0, 1);
    grid->addWidget(m_trial, 0, 2);
    grid->addWidget(quietLabel(tr("Click a picture to play the level. Tick the ones to keep.")), 1, 0, 1, 2);
    grid->addWidget(buttons, 1, 2);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 3);
    resize(QSize(1240, 680).boundedTo(m_host.widget()->window()->size()));
}

// Enter in a field is a wish for new levels. Anywhere else it must neither replace them nor close the dialog.
void GenerateDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
    else if (m_form->isAncestorOf(focusWidget()))
        generate();
}

void GenerateDialog::generate() {
    Result<GenerateRequest> request = m_form->request();
    if (!request) {
        finish(request.error());
        return;
    }
    request->count = kLevelsPerRun;
    request->workLimit = kWorkPerRun;
    request->seed = QRandomGenerator::global()->generate();
    m_gallery->removeUnticked();
    m_status->setText(tr("Breeding rooms…"));
    m_stop->setEnabled(true);
    m_progress->setValue(0);
    m_progressTimer.start(200);

    // Black Sokoban levels begin a plain Sokoban file, and are shown as they will look there.
    ImageSource images = m_images;
    if (!m_document && m_form->albumKey() == "sokoban" && request->colours <= 1)
        images.sokobanSkin = SokobanSkin::standard(currentTheme() == Theme::Dark);
    const qreal ratio = devicePixelRatio();
    // An empty report ends the run.
    m_job.startReporting<std::optional<Card>>(
        [wanted = *request, source = m_source, images, albumKey = m_form->albumKey(),
         ratio](const std::stop_token& stop, const auto& report) {
            generateLevels(wanted, stop, [&](const GeneratedLevel& level) {
                Card card = cardOf({level, albumKey}, source, images, LevelGallery::kPicture * ratio);
                card.picture.setDevicePixelRatio(ratio);
                report(std::move(card));
            });
            report(std::nullopt);
        },
        [this, before = m_gallery->count()](const std::optional<Card>& card) {
            if (card)
                m_gallery->add(*card);
            else if (m_gallery->count() == before)
                finish(tr("No level was found. Try a larger room, or another number of boxes."));
            else
                finish(tr("%n new level(s).", nullptr, m_gallery->count() - before));
        });
}

void GenerateDialog::finish(const QString& status) {
    m_job.cancel();
    m_progressTimer.stop();
    m_progress->setValue(0);
    m_stop->setEnabled(false);
    m_status->setText(status);
}

// With none ticked, the one that is shown is meant.
std::vector<KeptLevel> GenerateDialog::levelsToKeep() const {
    std::vector<KeptLevel> levels = m_gallery->tickedLevels();
    if (levels.empty() && m_gallery->currentCard())
        levels.push_back(m_gallery->currentCard()->kept);
    return levels;
}

void GenerateDialog::nameKeepButton() {
    const auto ticked = static_cast<int>(m_gallery->tickedLevels().size());
    m_keep->setText(ticked == 0 ? tr("&Keep This Level") : tr("&Keep %n Level(s)", nullptr, ticked));
    m_keep->setEnabled(ticked > 0 || m_gallery->currentCard());
}

void GenerateDialog::accept() {
    const std::vector<KeptLevel> levels = levelsToKeep();
    if (levels.empty())
        return;
    const auto add = [&](const CollectionSnapshot& snapshot) { return addKeptLevels(snapshot, levels); };
    const auto openNew = [this](const Text& text) {
        m_host.openUntitled(gamionFormat().id, text.bytes().contains(":::") ? "maps.txt" : "levels.sok", text, true);
    };
    if (succeeded(this, m_document ? m_document->rearrange(tr("Keep Generated Levels"), add)
                                   : collectionOfKeptLevels(levels).map(openNew)))
        QDialog::accept();
}

void GenerateDialog::reject() {
    std::optional<int> answer = 1;
    if (!m_gallery->tickedLevels().empty())
        answer = ask(this, tr("Keep the ticked levels?"), {}, {tr("Keep"), tr("Discard")});
    if (answer == 0)
        accept();
    else if (answer == 1)
        QDialog::reject();
}

QAction* makeGenerateAction(Editor& editor, CollectionDocument& document) {
    return makeAction(&editor,
                      {"collection.generate",
                       GenerateDialog::tr("G&enerate Levels…"),
                       "generate",
                       {},
                       GenerateDialog::tr("Have new levels made, play them, and keep those you like.")},
                      [&] { GenerateDialog::runFor(editor.host(), &document); });
}

} // namespace triptych::colorban
