#include "editor/bowling/list/scene_cards.h"

#include "editor/bowling/list/list_document.h"
#include "editor/bowling/render/thumbnail.h"
#include "editor/bowling/viewport/shared_meshes.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QPainter>

namespace triptych::bowling {
namespace {

constexpr QSize kPicture(272, 170);
constexpr int kNameRole = Qt::UserRole;

} // namespace

SceneCards::SceneCards(ListDocument& document) : m_document(document) {
    describe(this, "scenes", tr("Scenes"), tr("Double-click a scene to open it. Drag it to change the order of play."));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(10);
    setIconSize(kPicture);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setDragDropMode(InternalMove);
    // The list must be done with its drop before the document changes it.
    connect(model(), &QAbstractItemModel::rowsMoved, this, &SceneCards::sendOrder, Qt::QueuedConnection);
    document.onChange(Change::Text, this, &SceneCards::showNames);
    document.onChange(Change::OtherFiles, this, &SceneCards::drawPictures);
    showNames();
}

void SceneCards::initViewItemOption(QStyleOptionViewItem* option) const {
    QListWidget::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->displayAlignment = Qt::AlignCenter;
    option->textElideMode = Qt::ElideMiddle;
}

void SceneCards::showNames() {
    const QStringList names = m_document.list().names();
    while (count() > names.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setData(kNameRole, names[row]);
        item(row)->setSizeHint(kPicture + QSize(12, 2 * fontMetrics().height() + 16));
        showCard(row);
    }
    if (!std::ranges::all_of(names.mid(0, limits::kFilesFollowed),
                             [this](const QString& name) { return m_cards.contains(name); }))
        drawPictures();
}

void SceneCards::showCard(int row) {
    const QString name = item(row)->data(kNameRole).toString();
    const Card card = m_cards.value(name);
    const bool missing = m_cards.contains(name) && card.picture.isNull();
    QString detail = card.pins > 0 ? tr("Pins: %1").arg(card.pins) : tr("No pins: the game stays here");
    if (card.picture.isNull())
        detail = missing ? tr("Missing") : QString();
    item(row)->setText(tr("%1. %2").arg(row + 1).arg(name) + '\n' + detail);
    QIcon picture = missing ? icon("error", Tone::Error) : QIcon();
    // A selected card keeps its true colours.
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) {
        if (!card.picture.isNull())
            picture.addPixmap(QPixmap::fromImage(card.picture), mode);
    }
    item(row)->setIcon(picture);
}

void SceneCards::drawPictures() {
    if (!isVisible())
        return;
    QStringList names = m_document.list().names().mid(0, limits::kFilesFollowed);
    names.removeDuplicates();
    const auto work = [names, folder = m_document.folder(), files = m_document.files(),
                       cache = meshCacheOf(m_document.workspace()), size = kPicture * devicePixelRatio()](
                          const std::stop_token& stop, const std::function<void(Card)>& report) {
        for (auto name = names.begin(); name != names.end() && !stop.stop_requested(); ++name) {
            const Result<LoadedScene> loaded = LoadedScene::read(findNamedFile(files, folder, *name), files, *cache);
            report(loaded ? Card{*name, loadedSceneThumbnail(*loaded, size), loaded->scene.pinCount()} : Card{*name});
        }
    };
    m_drawing.startReporting<Card>(work, [this](const Card& card) {
        m_cards.insert(card.name, card);
        for (int row = 0; row < std::min(count(), limits::kFilesFollowed); ++row) {
            if (item(row)->data(kNameRole) == card.name)
                showCard(row);
        }
    });
}

void SceneCards::sendOrder() {
    QStringList names;
    for (int row = 0; row < count(); ++row)
        names << item(row)->data(kNameRole).toString();
    m_document.setNames(tr("Reorder"), names);
}

void SceneCards::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    drawPictures();
}

void SceneCards::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeColor(Tone::Quiet));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No scenes yet. Choose New Scene or Add Scenes above."));
}

} // namespace triptych::bowling
