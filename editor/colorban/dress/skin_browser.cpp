#include "editor/colorban/dress/skin_browser.h"

#include "editor/colorban/parts/key_choice.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace triptych::colorban {
namespace {

constexpr int kSheetTile = 52;

} // namespace

SkinBrowser::SkinBrowser(const Look& look, std::function<QString()> askRoot, QWidget* parent)
    : QDialog(parent), m_imageSource{look.imageSource.root, {}, look.imageSource.skin}, m_askRoot(std::move(askRoot)),
      m_list(new QListWidget), m_sheet(new QTableWidget(kBreeds / kColours, kColours)), m_missing(plainLabel()) {
    setWindowTitle(tr("Skins"));
    describe(m_list, "skins.list", tr("Skins"), tr("The built-in skins, and the folders of def/skins."));
    describe(m_sheet, "skins.sheet", tr("The skin's pictures"), tr("A cross stands for one that is missing."));
    m_missing->setObjectName("skins.missing");
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    m_sheet->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_sheet->setSelectionMode(QAbstractItemView::NoSelection);
    m_sheet->setTabKeyNavigation(false);
    m_sheet->setIconSize({kSheetTile, kSheetTile});
    m_sheet->setFrameShape(QFrame::NoFrame);
    for (QHeaderView* header : {m_sheet->horizontalHeader(), m_sheet->verticalHeader()}) {
        header->setDefaultSectionSize(kSheetTile + 8);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    for (int index = 0; index < kBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        if (breed.race == Race::Hero)
            m_sheet->setHorizontalHeaderItem(breed.colour, new QTableWidgetItem(colourLabel(breed.colour)));
        if (breed.colour == kBlack)
            m_sheet->setVerticalHeaderItem(index / kColours, new QTableWidgetItem(raceLabel(breed.race)));
    }

    m_sheet->setFixedSize(m_sheet->verticalHeader()->sizeHint().width() + m_sheet->horizontalHeader()->length(),
                          m_sheet->horizontalHeader()->sizeHint().height() + m_sheet->verticalHeader()->length());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* use = buttons->addButton(tr("&Use for This Dress"), QDialogButtonBox::AcceptRole);
    QPushButton* copy = buttons->addButton(tr("&New Skin from This One…"), QDialogButtonBox::ActionRole);
    describe(use, "skins.use", tr("Use for This Dress"), tr("A built-in skin is first written as a folder of PNGs."));
    describe(copy, "skins.copy", tr("New Skin from This One"), tr("Write a complete folder of PNGs, to paint over."));
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addWidget(m_sheet, 0, 1);
    grid->addWidget(m_missing, 1, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);

    connect(m_list, &QListWidget::currentRowChanged, this, &SkinBrowser::showSheet);
    connect(buttons, &QDialogButtonBox::accepted, this, &SkinBrowser::use);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, &SkinBrowser::copySkin);
    list(look.dress.text(dress_field::kSkin));
}

void SkinBrowser::list(const QString& selected) {
    m_list->clear();
    m_skins = skinsOf(m_imageSource.root);
    int row = 0;
    for (const Skin& skin : m_skins) {
        row = !skin.isBuiltIn() && skin.name == selected ? m_list->count() : row;
        m_list->addItem(skin.label());
    }
    m_list->setCurrentRow(row);
}

void SkinBrowser::showSheet() {
    if (m_list->currentRow() < 0)
        return;
    const Skin& skin = m_skins[m_list->currentRow()];
    const QSize pixels = QSize(kSheetTile, kSheetTile) * devicePixelRatio();
    const QIcon cross = icon("close", Tone::Quiet);
    int missing = 0;
    for (int index = 0; index < kBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        const QImage image = skin.isBuiltIn() ? m_imageSource.cache->builtIn(skin.name, breed, pixels)
                                              : m_imageSource.cache->file(skin.fileOf(breed), pixels);
        missing += image.isNull() ? 1 : 0;
        auto* item = new QTableWidgetItem(image.isNull() ? cross : QIcon(QPixmap::fromImage(image)), {});
        const QString file = breed.name() + ".png";
        item->setToolTip(image.isNull() ? tr("%1 is missing.").arg(file) : file);
        item->setData(Qt::AccessibleTextRole, item->toolTip());
        m_sheet->setItem(index / kColours, breed.colour, item);
    }
    m_missing->setText(missing == 0 ? tr("This skin has all 60 pictures.")
                                    : tr("This skin lacks %n picture(s) of the 60.", nullptr, missing));
}

void SkinBrowser::copySkin() {
    const Skin from = m_skins[m_list->currentRow()];
    const QString root = m_askRoot();
    const std::optional<QString> name =
        root.isEmpty() ? std::nullopt : askKey(this, tr("New Skin"), tr("Its folder's name:"), "my_" + from.name);
    if (!name || !succeeded(this, writeSkin(from, m_imageSource.skin, root, *name)))
        return;
    m_imageSource.root = root;
    list(*name);
}

void SkinBrowser::use() {
    const Skin skin = m_skins[m_list->currentRow()];
    m_chosen = skin.isBuiltIn() ? "triptych_" + skin.name : skin.name;
    const QString root = m_askRoot();
    if (!root.isEmpty() && (QFileInfo::exists(root + "/def/skins/" + m_chosen) ||
                            succeeded(this, writeSkin(skin, m_imageSource.skin, root, m_chosen))))
        accept();
}

} // namespace triptych::colorban
