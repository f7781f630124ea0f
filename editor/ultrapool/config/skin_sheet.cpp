#include "editor/ultrapool/config/skin_sheet.h"

#include "core/ultrapool/config/config_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/artwork.h"
#include "editor/ultrapool/render/skin.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace triptych::ultrapool {
namespace {

constexpr int kPreviewSide = 44;
constexpr int kTileWidth = 232;
constexpr int kTilesInARow = 3;
constexpr int kMostEntriesShown = 100;

QString headingOf(const QString& keyword, int nth) {
    if (keyword == kPlayerKeyword)
        return SkinSheet::tr("Player %1").arg(nth + 1);
    const QHash<QString, QString> names{{"mouse", SkinSheet::tr("Mouse")},
                                        {"pocket", nameOf(Kind::Pocket)},
                                        {"reflect", nameOf(Kind::Reflecter)},
                                        {"bumper", nameOf(Kind::Bumper)},
                                        {"gravity", nameOf(Kind::GravityWell)}};
    return names.value(keyword, keyword);
}

/// On the cloth, which shows what is transparent.
QIcon previewOf(const QImage& sprite, qreal ratio) {
    QPixmap picture(QSize(kPreviewSide, kPreviewSide) * ratio);
    picture.fill(clothColor());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    QRectF target(QPointF(), QSizeF(sprite.size()).scaled(picture.size() * 0.9, Qt::KeepAspectRatio));
    target.moveCenter(QRectF(picture.rect()).center());
    painter.drawImage(target, sprite);
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace

SkinSheet::SkinSheet(ConfigDocument& document, Host& host) : m_document(document), m_host(host) {
    describe(this, "skin", tr("Images and sounds"), {});
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    // Later, as a change often comes from a button that the rebuilding destroys.
    m_rebuildSoon.setSingleShot(true);
    connect(&m_rebuildSoon, &QTimer::timeout, this, &SkinSheet::rebuild);
    document.onChange(Change::Text | Change::OtherFiles, &m_rebuildSoon, qOverload<>(&QTimer::start));
    rebuild();
}

void SkinSheet::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    const QString focused =
        widget() && widget()->isAncestorOf(window()->focusWidget()) ? window()->focusWidget()->objectName() : QString();
    // Not destroyed yet: one of its buttons may be waiting for a dialog.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    m_headings.clear();

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(18, 12, 12, 12);
    QHash<QString, int> seen;
    const std::vector<Entry>& entries = m_document.config().entries;
    for (int index = 0; index < std::min<int>(static_cast<int>(entries.size()), kMostEntriesShown); ++index) {
        if (entries[index].keyword.text != kMapKeyword)
            addEntryRow(grid, index, seen[entries[index].keyword.text]++);
    }
    addAbsentKeywords(grid);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(kTilesInARow + 1, 1);
    setWidget(page);
    page->show();
    verticalScrollBar()->setValue(scrolled);
    if (QWidget* again = focused.isEmpty() ? nullptr : page->findChild<QWidget*>(focused))
        again->setFocus();
}

void SkinSheet::addEntryRow(QGridLayout* grid, int index, int nth) {
    const Entry& entry = m_document.config().entries[index];
    const QString& keyword = entry.keyword.text;
    const int row = grid->rowCount();
    QLabel* heading = headingLabel(headingOf(keyword, nth));
    heading->setMinimumWidth(100);
    grid->addWidget(heading, row, 0);
    m_headings.insert(index, heading);

    std::vector<FileRole> wanted = fileRolesOf(keyword);
    const bool known = !wanted.empty();
    for (size_t extra = wanted.size(); extra < std::min<size_t>(entry.files.size(), 12); ++extra)
        wanted.push_back({known ? tr("One too many") : tr("Meaning not known"),
                          entry.files[extra].text.endsWith(".bmp", Qt::CaseInsensitive)});
    for (int role = 0; role < std::ssize(wanted); ++role)
        grid->addWidget(makeTile(index, role, wanted[role]), row + role / kTilesInARow, 1 + role % kTilesInARow);
    if (wanted.empty())
        grid->addWidget(quietLabel(tr("A keyword whose meaning is not known. It is kept as it is.")), row, 1, 1,
                        kTilesInARow);
    if (keyword == kPlayerKeyword && wanted.size() < kTilesInARow) {
        QAction* remove =
            makeAction(heading,
                       {QString("config.removePlayer%1").arg(nth + 1),
                        tr("Remove"),
                        "delete",
                        {},
                        tr("The later players move up.")},
                       [this, nth] {
                           if (const Entry* player = m_document.config().find(kPlayerKeyword, nth))
                               m_document.apply(tr("Remove Player"), removeEntry(m_document.config(), *player));
                       });
        QToolButton* button = makeButton(remove);
        button->setAutoRaise(true);
        grid->addWidget(button, row, kTilesInARow, Qt::AlignLeft);
    }
}

void SkinSheet::addAbsentKeywords(QGridLayout* grid) {
    auto* row = new QHBoxLayout;
    for (const QString& keyword : skinKeywords()) {
        if (keyword == kPlayerKeyword || m_document.config().find(keyword))
            continue;
        const QString label = tr("Add %1").arg(headingOf(keyword, 0));
        row->addWidget(makeButton(
            makeAction(grid->parentWidget(), {"config.add." + keyword, label, "add"},
                       [this, keyword, label] { m_document.apply(label, addEntry(m_document.config(), keyword)); })));
    }
    row->addStretch();
    grid->addLayout(row, grid->rowCount(), 0, 1, kTilesInARow + 1);
}

QWidget* SkinSheet::makeTile(int index, int role, const FileRole& wanted) {
    const Entry& entry = m_document.config().entries[index];
    const Word file = role < std::ssize(entry.files) ? entry.files[role] : Word{tr("(none)"), entry.keyword.span};
    const QString path = role < std::ssize(entry.files) ? m_document.pathOf(file) : QString();
    const Result<QImage> sprite = wanted.isImage && !path.isEmpty() ? readSprite(path) : QImage();
    const QString state = path.isEmpty() ? tr("%1: missing").arg(wanted.label)
                          : sprite       ? wanted.label
                                         : tr("%1: unreadable").arg(wanted.label);

    auto* tile = new QToolButton;
    describe(tile, QString("config.file%1.%2").arg(index).arg(role), state,
             (sprite ? file.text : sprite.error()) + '\n' + tr("Click to choose another file."));
    tile->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // A language with long words gets wider tiles.
    tile->setFixedSize(std::max(kTileWidth, kPreviewSide + fontMetrics().horizontalAdvance(state) + 24),
                       kPreviewSide + 10);
    tile->setFocusPolicy(Qt::StrongFocus);
    tile->setText(
        withoutMnemonics(fontMetrics().elidedText(file.text, Qt::ElideMiddle, kTileWidth - kPreviewSide - 20)) + '\n' +
        state);
    const bool shown = sprite && !sprite->isNull();
    tile->setIconSize(shown ? QSize(kPreviewSide, kPreviewSide) : QSize(kPreviewSide, 24));
    tile->setIcon(shown                       ? previewOf(*sprite, devicePixelRatio())
                  : path.isEmpty() || !sprite ? icon("error", Tone::Error)
                                              : icon("sound"));
    connect(
        tile, &QToolButton::clicked, this,
        [this, index, role, span = file.span, isImage = wanted.isImage] {
            emit fileChosen(span);
            replaceFile(index, role, isImage);
        },
        Qt::QueuedConnection);
    return tile;
}

void SkinSheet::replaceFile(int index, int role, bool isImage) {
    if (!m_host.ensureHasFolder(m_document))
        return;
    const QString path =
        askFileToOpen(this, isImage ? tr("Choose an Image") : tr("Choose a Sound"), m_document.folder(),
                      {isImage ? fileFilter(tr("BMP images"), {"*.bmp"}) : fileFilter(tr("Sounds"), {"*.wav", "*.voc"}),
                       fileFilter(tr("All files"), {"*"})});
    const Config& config = m_document.config();
    if (path.isEmpty() || index >= std::ssize(config.entries))
        return;
    const Result<Edits> edits = nameInConfig(m_document.folder(), path).and_then([&](const QString& name) {
        return setFile(config, config.entries[index], role, name);
    });
    if (succeeded(this, edits))
        m_document.apply(isImage ? tr("Replace Image") : tr("Replace Sound"), *edits);
}

void SkinSheet::scrollToEntry(int entry) {
    if (QWidget* heading = m_headings.value(entry))
        ensureWidgetVisible(heading);
}

} // namespace triptych::ultrapool
