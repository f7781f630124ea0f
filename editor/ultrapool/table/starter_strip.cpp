#include "editor/ultrapool/table/starter_strip.h"

#include "core/ultrapool/table/starter_tables.h"
#include "core/ultrapool/table/table_edits.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/table_painter.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::ultrapool {
namespace {

constexpr QSize kStarterPictureSize(76, 46);

} // namespace

StarterStrip::StarterStrip(TableDocument& document, QWidget* parent) : QWidget(parent) {
    setObjectName("starters");
    if (!document.path().isEmpty() || document.text().bytes() != starterTable().bytes()) {
        hide();
        return;
    }
    // The strip gives way on a small screen, where it would push the window past the edge.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setMinimumHeight(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 4, 2);
    row->setSpacing(2);
    row->addWidget(quietLabel(tr("Start from:")));
    int number = 0;
    for (const StarterTable& starter : starterTables()) {
        auto* button = new QToolButton;
        describe(button, QString("starter.%1").arg(++number), starter.name,
                 tr("Replace the table with this one. Ctrl+Z takes it back."));
        button->setText(starter.name);
        button->setIcon(
            QPixmap::fromImage(renderTable(*parseTable(starter.text), kStarterPictureSize * 2).value_or(QImage())));
        button->setIconSize(kStarterPictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, &document, starter] {
            document.replaceText(tr("Start from %1").arg(starter.name), starter.text);
            emit chosen();
        });
        row->addWidget(button);
    }
    row->addStretch();
    auto* close = new QToolButton;
    describe(close, "starters.close", tr("Hide the starting layouts"), tr("Hide the starting layouts"));
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    row->addWidget(close, 0, Qt::AlignTop);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    document.onChange(Change::Path, this, [this] { hide(); });
}

} // namespace triptych::ultrapool
