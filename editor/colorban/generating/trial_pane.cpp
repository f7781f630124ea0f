#include "editor/colorban/generating/trial_pane.h"

#include "core/colorban/levels/solution_figures.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

/// A document takes its words from the text that it begins with. Returns one that gives it these.
Text textThatGives(Words words) {
    return words.isSokoban ? Text("#####\n#@$.#\n#####\n") : Text();
}

} // namespace

TrialPane::TrialPane(Workspace& workspace, const ImageSource& images, Words words)
    : m_document({.workspace = &workspace, .format = gamionFormat(), .source = {.text = textThatGives(words)}},
                 Collection(textThatGives(words))),
      m_driver(m_document, nullptr), m_view(new PlayView(m_driver)), m_figures(plainLabel()), m_notice(quietLabel()) {
    m_document.setChoices({.root = images.root});
    m_document.setBuiltInSkin(images.skin, images.builtInOnly);
    m_view->setObjectName("generate.view");
    m_view->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_view);
    QSizePolicy keepsItsRoom = m_view->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_view->setSizePolicy(keepsItsRoom);
    // A long notice must not make the view jump from move to move.
    m_notice->setFixedHeight(5 * m_notice->fontMetrics().lineSpacing());
    m_notice->setAlignment(Qt::AlignTop);
    m_figures->setFixedHeight(2 * m_figures->fontMetrics().lineSpacing() + 2);
    m_figures->setAlignment(Qt::AlignTop);

    const auto takeBack = [this] { m_driver.seek(m_driver.test().place() - 1); };
    const auto showSolution = [this] {
        m_driver.loadPlaypath(0);
        m_driver.seek(0);
        m_driver.run();
    };
    auto* buttons = new QHBoxLayout;
    for (QAction* action :
         {makeAction(this, {"generate.restart", tr("Restart"), "restart", Qt::Key_R}, [this] { m_driver.clear(); }),
          makeAction(this, {"generate.back", tr("Take Back"), "undo", QKeySequence::Undo}, takeBack),
          makeAction(this, {"generate.solution", tr("Show Solution"), "play"}, showSolution)}) {
        buttons->addWidget(makeButton(action));
        connect(action, &QAction::triggered, m_view, [this] { m_view->setFocus(); });
    }
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view, 1);
    column->addLayout(buttons);
    column->addWidget(m_figures);
    column->addWidget(m_notice);
    connect(&m_driver, &PlayDriver::changed, this, &TrialPane::showNotice);
    showCard(nullptr);
}

// The view refers to the driver, which would otherwise go first.
TrialPane::~TrialPane() {
    delete m_view;
}

void TrialPane::showCard(const LevelGallery::Card* card) {
    m_driver.clear();
    m_document.replaceText({}, card ? card->text : Text());
    m_document.setSokobanSkin(card ? card->skin : nullptr);
    m_document.undoStack().clear();
    m_driver.clear();
    setEnabled(card != nullptr);
    // With no level, the view would show a sample of the pieces, which looks like one.
    m_view->setVisible(card != nullptr);
    m_figures->clear();
    if (card) {
        const GeneratedLevel& level = card->kept.level;
        m_figures->setText(tr("Difficulty %1.").arg(difficultyOf(level)) + ' ' +
                           figuresText(figuresOf(level.board, m_document.level().game, level.solution)));
    }
    showNotice();
}

void TrialPane::showNotice() {
    QString standing = tr("Click the level, and play with the arrows or the mouse.");
    if (const Look& look = m_document.look(); !look.imageSource.sokobanSkin)
        standing += ' ' + look.dress.text("rules").simplified();
    const QString text = m_driver.notice().text.isEmpty() ? standing : m_driver.notice().text;
    m_notice->setText(m_document.map() ? text : QString());
    m_notice->setToolTip(plainToolTip(m_notice->text()));
}

} // namespace triptych::colorban
