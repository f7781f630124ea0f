#include "editor/shell/window/welcome_page.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/window/card_grid.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/tabs.h"
#include "editor/shell/window/task_button.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {
namespace {

/// The picture in the middle of a card's area, so that all titles stand on one line.
QIcon cardIcon(const QImage& picture, const QString& path, qreal ratio) {
    QPixmap card(kCardPicture * ratio);
    card.fill(Qt::transparent);
    QPainter painter(&card);
    if (picture.isNull())
        icon(QFileInfo(path).isDir() ? "folder" : "file", Tone::Quiet)
            .paint(&painter, QRect(card.rect().center() - QPoint(28, 28), QSize(56, 56)));
    else
        painter.drawImage((card.width() - picture.width()) / 2, (card.height() - picture.height()) / 2, picture);
    painter.end();
    card.setDevicePixelRatio(ratio);
    return card;
}

QWidget* makeHeader() {
    auto* header = new QWidget;
    auto* logo = new QLabel;
    logo->setPixmap(icon("triptych").pixmap(QSize(56, 56), header->devicePixelRatio()));
    QLabel* name = headingLabel("Triptych");
    QFont font = name->font();
    font.setPointSizeF(font.pointSizeF() * 2.2);
    name->setFont(font);
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    grid->addWidget(logo, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(quietLabel(WelcomePage::tr("Draw a level, and play it while you draw.")), 1, 1);
    grid->setColumnStretch(1, 1);
    return header;
}

} // namespace

WelcomePage::WelcomePage(Tabs& tabs, QWidget* parent) : QScrollArea(parent), m_tabs(tabs) {
    setObjectName("welcome");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

void WelcomePage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    m_thumbnails.cancel();
    m_pictures.clear();
    std::vector<Card> recent;
    for (const QString& path : m_tabs.recentFiles()) {
        if (QFileInfo::exists(path) && recent.size() < 6)
            recent.push_back({QFileInfo(path).fileName(), path, QDir::toNativeSeparators(path),
                              [this, path] { m_tabs.openFile(path); }});
    }
    std::vector<Card> samples;
    for (const Game& game : m_tabs.games()) {
        for (const Sample& sample : game.samples)
            samples.push_back({sample.title, sample.path, game.name, [this, sample] { m_tabs.openSample(sample); }});
    }

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(40, 20, 40, 8);
    column->setSpacing(0);
    auto* top = new QHBoxLayout;
    auto* tasks = new QHBoxLayout;
    top->setSpacing(8);
    tasks->setSpacing(12);
    top->addWidget(makeHeader(), 1);
    for (QHBoxLayout* row : {top, tasks}) {
        row->setContentsMargins(8, 0, 8, 20);
        column->addLayout(row);
    }
    addStarters(*page, *top, *tasks);
    addCardSection(column, tr("Recent files"), recent);
    addCardSection(column, tr("Samples"), samples);
    column->addStretch(1);
    setWidget(page);
    if (QLayoutItem* first = tasks->itemAt(0))
        first->widget()->setFocus();
    drawThumbnails();
}

void WelcomePage::hideEvent(QHideEvent* event) {
    QScrollArea::hideEvent(event);
    m_thumbnails.cancel();
}

void WelcomePage::addStarters(QWidget& page, QBoxLayout& buttons, QBoxLayout& tasks) {
    const auto addButton = [&](const ActionSpec& spec, std::function<void()> run) {
        QToolButton* button = makeButton(makeAction(&page, spec, std::move(run)));
        button->setIconSize({22, 22});
        button->setMinimumHeight(34);
        button->setFocusPolicy(Qt::StrongFocus);
        buttons.addWidget(button);
        return button;
    };
    auto* all = new QMenu(&page);
    QToolButton* chooser = addButton({"welcome.new", tr("New…"), "new"}, [] {});
    connect(chooser, &QToolButton::triggered, all,
            [all, chooser] { all->popup(chooser->mapToGlobal(chooser->rect().bottomLeft())); });
    addButton({"welcome.open", tr("Open a File…"), "open"}, [this] { m_tabs.askToOpen(); });
    addButton({"welcome.openFolder", tr("Open a Folder…"), "folder"}, [this] { m_tabs.askToOpenFolder(); });
    for (const Game& game : m_tabs.games()) {
        all->addSection(game.name);
        for (const Starter& starter : game.starters) {
            QAction* action = makeAction(&page, {"welcome." + starter.id, starter.name, starter.icon},
                                         [this, &starter] { starter.start(m_tabs); });
            all->addAction(action);
            if (!starter.outline.isEmpty())
                tasks.addWidget(new TaskButton(*action, starter.outline), 1);
        }
    }
}

void WelcomePage::addCardSection(QBoxLayout* column, const QString& title, const std::vector<Card>& cards) {
    if (cards.empty())
        return;
    auto* grid = new CardGrid;
    describe(grid, {}, title, tr("Click a picture to open it."));
    for (const Card& card : cards) {
        auto* item = new QListWidgetItem(cardIcon({}, card.path, devicePixelRatio()), card.title, grid);
        item->setToolTip(plainToolTip(card.help));
        item->setSizeHint(kCard - QSize(4, 4));
        m_pictures.emplace_back(card.path, item);
    }
    connect(grid, &QListWidget::itemClicked, this,
            [grid, cards](QListWidgetItem* item) { cards[grid->row(item)].open(); });
    QLabel* heading = headingLabel(title);
    heading->setIndent(10);
    column->addWidget(heading);
    column->addSpacing(8);
    column->addWidget(grid);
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
            const auto& [path, item] = m_pictures[picture.first];
            item->setIcon(cardIcon(picture.second, path, devicePixelRatio()));
        });
}

} // namespace triptych
