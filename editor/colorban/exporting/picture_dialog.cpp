#include "editor/colorban/exporting/picture_dialog.h"

#include "core/text/limits.h"
#include "editor/shell/look/plain_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::colorban {
namespace {

constexpr QSize kPreviewSize(360, 270);

QSpinBox* pixelField(int most) {
    auto* field = new QSpinBox;
    field->setRange(1, most);
    field->setSuffix(PictureDialog::tr(" pixels"));
    return field;
}

void setQuietly(QSpinBox* field, int value) {
    const QSignalBlocker blocker(field);
    field->setValue(value);
}

} // namespace

PictureDialog::PictureDialog(MapsToExport level, int cellSize, QWidget* parent)
    : QDialog(parent), m_level(std::move(level)),
      m_cells(withMargin(m_level.snapshot.level(m_level.maps.front()).board.cells.size())),
      m_cell(pixelField(limits::kImageSide / std::max(m_cells.width(), m_cells.height()))),
      m_width(pixelField(limits::kImageSide)), m_height(pixelField(limits::kImageSide)), m_preview(new QLabel) {
    setObjectName("picture");
    setWindowTitle(tr("Export a Picture"));
    m_preview->setFixedSize(kPreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(m_preview);
    addField(form, m_cell, "picture.cell", tr("Cell"), tr("The picture is made to fit the level."));
    addField(form, m_width, "picture.width", tr("Width"), tr("The level is drawn as large as fits."));
    addField(form, m_height, "picture.height", tr("Height"), tr("The level is drawn as large as fits."));
    form->addRow(buttons);

    m_cell->setValue(cellSize);
    connect(m_cell, &QSpinBox::valueChanged, this, &PictureDialog::followCellSize);
    connect(m_width, &QSpinBox::valueChanged, this, &PictureDialog::followPictureSize);
    connect(m_height, &QSpinBox::valueChanged, this, &PictureDialog::followPictureSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followCellSize();
}

MapsToExport PictureDialog::chosen() const {
    MapsToExport level = m_level;
    level.size = QSize(m_width->value(), m_height->value());
    return level;
}

int PictureDialog::cellSize() const {
    return m_cell->value();
}

void PictureDialog::followCellSize() {
    const QSize shape = m_level.look.tile();
    setQuietly(m_width, m_cells.width() * cellSize());
    setQuietly(m_height, m_cells.height() * qRound(1.0 * cellSize() * shape.height() / shape.width()));
    preview();
}

void PictureDialog::followPictureSize() {
    setQuietly(m_cell, static_cast<int>(fittedTile(m_cells, m_level.look.tile(), *chosen().size).width()));
    preview();
}

void PictureDialog::preview() {
    MapsToExport level = chosen();
    if (level.size->boundedTo(kPreviewSize) != level.size)
        level.size = level.size->scaled(kPreviewSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    m_preview->setPixmap(QPixmap::fromImage(pictureOf(level).value_or(QImage())));
}

} // namespace triptych::colorban
