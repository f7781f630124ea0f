#include "editor/colorban/dress/dress_strip.h"

#include "editor/colorban/render/map_image.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QGridLayout>
#include <QListWidget>
#include <QScrollBar>
#include <QToolButton>

namespace triptych::colorban {

DressStrip::DressStrip(CollectionDocument& document, const DressActions& dressActions)
    : Panel(document), m_list(new QListWidget) {
    describe(m_list, "dresses", tr("Dresses"), tr("Click a dress to see the map in it."));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setWrapping(false);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(dressActions.actions());
    setFocusProxy(m_list);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 2, 0, 0);
    grid->setSpacing(0);
    for (QAction* action : dressActions.actions()) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAutoRaise(true);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    grid->addWidget(m_list, 0, 2, 4, 1);
    grid->setRowStretch(3, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            this->document().showDress(QString(this->document().dressList().dresses[row].key));
    });
    document.onChange(Change::Shown, this, &DressStrip::outdate);
}

void DressStrip::resizeEvent(QResizeEvent* /*event*/) {
    const int captions = 2 * fontMetrics().lineSpacing() + 10;
    const int height =
        std::clamp(m_list->height() - captions - m_list->horizontalScrollBar()->sizeHint().height() / 2, 36, 240);
    m_list->setIconSize({height * 3 / 2, height});
    m_list->setGridSize({std::max(height * 3 / 2, 110) + 12, height + captions});
    outdate();
}

void DressStrip::refresh() {
    const DressList& dressList = document().dressList();
    const QSignalBlocker fromModel(m_list);
    while (m_list->count() > std::ssize(dressList.dresses))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(dressList.dresses); ++row) {
        const Dress& dress = dressList.dresses[row];
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const QString state = row == dressList.choice ? tr("chosen")
                              : dress.isSkipped()     ? tr("skipped")
                                                      : tr("on offer");
        item->setText(dress.key + '\n' + state);
        item->setSizeHint(m_list->gridSize());
    }
    m_list->setCurrentRow(dressList.indexOf(document().look().dress.key));
    drawPictures();
}

void DressStrip::drawPictures() {
    ImageSource imageSource = document().look().imageSource;
    imageSource.builtInOnly = false;
    m_drawing.startReporting<std::pair<int, QImage>>(
        [board = document().shownBoard(), dresses = document().dressList().dresses, imageSource,
         pixels = m_list->iconSize() * devicePixelRatio()](const std::stop_token& stop, const auto& report) {
            for (int row = 0; row < std::ssize(dresses) && !stop.stop_requested(); ++row)
                report({row, renderBoard(board, {imageSource, dresses[row]}, pixels).value_or(QImage())});
        },
        [this](const std::pair<int, QImage>& drawn) {
            // The selected dress must be seen in its own colours.
            QIcon picture(QPixmap::fromImage(drawn.second));
            picture.addPixmap(QPixmap::fromImage(drawn.second), QIcon::Selected);
            if (QListWidgetItem* item = m_list->item(drawn.first))
                item->setIcon(picture);
        });
}

} // namespace triptych::colorban
