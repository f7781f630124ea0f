#include "editor/shell/window/welcome_page.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/tabs.h"

#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr QSize kCardPicture(176, 110);
constexpr QSize kCard(196, 144);

/// Cards in rows, as tall as its rows need: the page scrolls, not the shelf.
class Shelf : public QListWidget {
public:
    Shelf() {
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setIconSize(kCardPicture);
        setGridSize(kCard);
        setFrameShape(NoFrame);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSelectionMode(NoSelection);
        viewport()->setAutoFillBackground(false);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        const int perRow = std::max(1, (width() - 20) / kCard.width());
        setFixedHeight((count() + perRow - 1) / perRow * kCard.height() + 4);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            emit itemClicked(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }
};

/// The picture in the middle of a card's area, so that all titles stand on one line.
QIcon cardIcon(const QImage& picture, qreal ratio) {
    QPixmap card(kCardPicture * ratio);
    card.fill(Qt::transparent);
    QPainter painter(&card);
    if (picture.isNull())
        icon("file", Tone::Quiet).paint(&painter, QRect(card.rect().center() - QPoint(28, 28), QSize(56, 56)));
    else
        painter.drawImage((card.width() - picture.width()) / 2, (card.height() - picture.height()) / 2, picture);
    painter.end();
    card.setDevicePixelRatio(ratio);
    return card;
}

QWidget* makeMasthead() {
    auto* masthead = new QWidget;
    auto* logo = new QLabel;
    logo->setPixmap(icon("triptych").pixmap(QSize(56, 56), masthead->devicePixelRatio()));
    QLabel* name = headingLabel("Triptych");
    QFont font = name->font();
    font.setPointSizeF(font.pointSizeF() * 2.2);
    name->setFont(font);
    auto* grid = new QGridLayout(masthead);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    grid->addWidget(logo, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(quietLabel(WelcomePage::tr("Draw a level, and play it while you draw.")), 1, 1);
    grid->setColumnStretch(1, 1);
    return masthead;
}

} // namespace

WelcomePage::WelcomePage(Tabs& tabs, QWidget* parent) : QScrollArea(parent), m_tabs(tabs) {
    setObjectName("welcome");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
}

void WelcomePage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    m_thumbnails.cancel();
    m_pictures.clear();
    std::vector<Card> recent;
    for (const QString& path : m_tabs.recentFiles()) {
        if (QFileInfo::exists(path) && recent.size() < 4)
            recent.push_back({QFileInfo(path).fileName(), path, QDir::toNativeSeparators(path),
                              [this, path] { m_tabs.openFile(path); }});
    }
    std::vector<Card> samples;
    for (const Game& game : m_tabs.games()) {
        for (const Sample& sample : game.samples)
            samples.push_back({sample.title, sample.path, game.name, [this, sample] { m_tabs.openSample(sample); }});
    }

    auto* shelves = new QVBoxLayout;
    addShelf(shelves, tr("Recent files"), recent);
    addShelf(shelves, tr("Samples"), samples);
    shelves->addStretch();

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(48, 32, 32, 16);
    grid->setHorizontalSpacing(40);
    grid->setVerticalSpacing(28);
    grid->addWidget(makeMasthead(), 0, 0, 1, 2);
    grid->addWidget(makeStarters(), 1, 0, Qt::AlignTop);
    grid->addLayout(shelves, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    setWidget(page);
    drawThumbnails();
}

void WelcomePage::hideEvent(QHideEvent* event) {
    QScrollArea::hideEvent(event);
    m_thumbnails.cancel();
}

QWidget* WelcomePage::makeStarters() {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    const auto addButton = [&](const ActionSpec& spec, std::function<void()> run) {
        QToolButton* button = makeButton(makeAction(panel, spec, std::move(run)));
        button->setIconSize({22, 22});
        button->setMinimumHeight(34);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::StrongFocus);
        column->addWidget(button);
    };
    column->addWidget(headingLabel(tr("Start")));
    addButton({"welcome.open", tr("Open a File…"), "open"}, [this] { m_tabs.askToOpen(); });
    for (const Game& game : m_tabs.games()) {
        column->addSpacing(8);
        column->addWidget(quietLabel(game.name));
        for (const Starter& starter : game.starters)
            addButton({"welcome." + starter.id, starter.name, starter.icon},
                      [this, &starter] { starter.start(m_tabs); });
    }
    return panel;
}

void WelcomePage::addShelf(QBoxLayout* column, const QString& title, const std::vector<Card>& cards) {
    if (cards.empty())
        return;
    auto* shelf = new Shelf;
    describe(shelf, {}, title, tr("Click a picture to open it."));
    for (const Card& card : cards) {
        auto* item = new QListWidgetItem(cardIcon({}, devicePixelRatio()), card.title, shelf);
        item->setToolTip(plainToolTip(card.help));
        item->setSizeHint(kCard - QSize(4, 4));
        m_pictures.emplace_back(card.path, item);
    }
    connect(shelf, &QListWidget::itemClicked, this,
            [shelf, cards](QListWidgetItem* item) { cards[shelf->row(item)].open(); });
    QLabel* heading = headingLabel(title);
    heading->setIndent(10);
    column->addWidget(heading);
    column->addSpacing(8);
    column->addWidget(shelf);
}

void WelcomePage::drawThumbnails() {
    std::vector<DocumentKind> kinds;
    for (const DocumentKind* kind : kindsOf(m_tabs.games()))
        kinds.push_back(*kind);
    QStringList paths;
    for (const auto& [path, item] : m_pictures)
        paths << path;

    using Picture = std::pair<qsizetype, QImage>;
    m_thumbnails.startReporting<Picture>(
        [kinds, paths, size = kCardPicture * devicePixelRatio()](const std::stop_token& stop, const auto& report) {
            for (qsizetype index = 0; index < paths.size() && !stop.stop_requested(); ++index)
                report({index, thumbnailOf(kinds, paths[index], size)});
        },
        [this](const Picture& picture) {
            m_pictures[picture.first].second->setIcon(cardIcon(picture.second, devicePixelRatio()));
        });
}

} // namespace triptych
