#include "editor/colorban/rules/rules_panel.h"

#include "core/colorban/authoring/game_edits.h"
#include "core/text/limits.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace triptych::colorban {
namespace {

constexpr int kLongestTrain = 1'000'000;

QString meaningOf(Interaction interaction) {
    switch (interaction) {
    case Interaction::Push: return RulesPanel::tr("both go ahead");
    case Interaction::Pull: return RulesPanel::tr("both go backward");
    case Interaction::Swap: return RulesPanel::tr("they change places");
    case Interaction::Leap: return RulesPanel::tr("the piece met leaps over the mover");
    case Interaction::Jump: return RulesPanel::tr("the mover jumps over the piece met");
    case Interaction::Pass: return RulesPanel::tr("the mover goes in");
    default: return RulesPanel::tr("nothing moves");
    }
}

} // namespace

RulesPanel::RulesPanel(CollectionDocument& document)
    : Panel(document), m_status(quietLabel()), m_base(new KeyChoice), m_limit(new NumberField(0, kLongestTrain, 0)),
      m_herding(new NumberField(0, limits::kGridSide, 0)), m_allPieces(new QCheckBox(tr("All pieces"))),
      m_model(new MatrixModel(document, this)), m_matrix(new QTableView) {
    describe(m_matrix, "rules.matrix", tr("Matrix"),
             tr("What the piece of a row does when it meets that of a column."));
    m_matrix->setModel(m_model);
    m_matrix->setFrameShape(QFrame::NoFrame);
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->setTabKeyNavigation(false);
    m_matrix->setCornerButtonEnabled(false);
    m_matrix->setWordWrap(false);
    for (QHeaderView* header : {m_matrix->horizontalHeader(), m_matrix->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
        header->setMinimumSectionSize(20);
        header->setIconSize({20, 20});
    }
    QFont bold = font();
    bold.setBold(true);
    int widest = 0;
    for (int kind = static_cast<int>(Interaction::Push); kind <= static_cast<int>(Interaction::Block); ++kind)
        widest =
            std::max(widest, QFontMetrics(bold).horizontalAdvance(interactionLabel(static_cast<Interaction>(kind))));
    m_matrix->horizontalHeader()->setDefaultSectionSize(widest + 9);
    m_matrix->verticalHeader()->setDefaultSectionSize(std::max(24, fontMetrics().height() + 4));
    setFocusProxy(m_matrix);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeFields());
    column->addWidget(m_matrix, 1);
    connect(m_matrix, &QTableView::clicked, this, &RulesPanel::offerRules);
    connect(m_matrix, &QTableView::activated, this, &RulesPanel::offerRules);
}

QLayout* RulesPanel::makeFields() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    const auto add = [&](QWidget* field, int row, int column, const QString& id, const QString& name,
                         const QString& help) {
        describe(field, id, name, help);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(new QLabel(name), row, column);
        grid->addWidget(field, row, column + 1);
        grid->setColumnStretch(column + 1, column == 0 ? 3 : 2);
    };
    add(m_base, 0, 0, "rules.base", tr("Base"), tr("The game that this one starts as a copy of."));
    add(m_limit, 1, 0, "rules.limit", tr("Limit"), tr("How many pieces in a row one move can set going."));
    add(m_herding, 1, 2, "rules.herding", tr("Herding"),
        tr("Like pieces within this many cells follow one that is moved."));
    describe(m_allPieces, "rules.all", m_allPieces->text(), tr("Also those that are not on this map."));
    m_status->setObjectName("rules.status");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(m_allPieces, 0, 2, 1, 2);
    grid->addWidget(m_status, 2, 0, 1, 4);

    const auto set = [this](const QString& field, const QVariant& value) {
        apply(tr("Change Rules"), setGameField(document().snapshot(), document().site(), field, value),
              "rules." + field);
    };
    connect(m_base, &QComboBox::activated, this, [this, set] {
        if (m_base->key() != document().level().game.key)
            set("basekey", m_base->key());
    });
    connect(m_limit, &NumberField::valueChanged, this, [set](double limit) { set("DEEPNESS_LIMIT", limit); });
    connect(m_herding, &NumberField::valueChanged, this, [set](double cells) { set("herd_sense", cells); });
    connect(m_allPieces, &QCheckBox::toggled, this, &RulesPanel::outdate);
    return grid;
}

void RulesPanel::refresh() {
    const CollectionSnapshot& snapshot = document().snapshot();
    const Level& level = document().level();
    const bool own = ownGamePath(snapshot, level.album.gameKey).has_value();
    const Definition definition = snapshot.catalogue().gameDefinition(level.album.gameKey);
    m_base->showKeys(KeyChoice::games(snapshot.catalogue()),
                     own ? (*definition.value)["basekey"].text(kRootGame) : level.game.key);
    m_limit->showValue(level.game.deepnessLimit);
    m_herding->showValue(level.game.herdSense);
    m_status->setText(!level.gameFault.isEmpty() ? level.gameFault
                      : own                      ? tr("“%1” is this file's own game.").arg(level.game.key)
                                                 : tr("Click a rule below to make a game of your own."));
    m_model->refresh(m_allPieces->isChecked());
}

void RulesPanel::offerRules(const QModelIndex& index) {
    if (findChild<QMenu*>("rules.menu", Qt::FindDirectChildrenOnly))
        return;
    const Breed mover = m_model->moverOf(index);
    const Breed met = m_model->metIn(index);
    const Game& game = document().level().game;
    const bool alike = game.passesEveryone[met.index()] || game.blocksEveryone[met.index()];
    auto* menu = new QMenu(this);
    menu->setObjectName("rules.menu");
    connect(menu, &QMenu::aboutToHide, menu, [menu] {
        menu->setObjectName({});
        menu->deleteLater();
    });
    const auto offer = [&](const QString& id, const QString& text, bool current,
                           const std::function<Result<Edits>()>& edits) {
        QAction* action = menu->addAction(text, this, [this, edits] { apply(tr("Change Rules"), edits()); });
        action->setObjectName("rule." + id);
        action->setCheckable(true);
        action->setChecked(current);
        return action;
    };
    using enum Interaction;
    for (const Interaction kind : {Push, Pull, Swap, Leap, Jump, Pass, Block}) {
        // Two movers cannot share a cell, and what cannot move can only let a piece in or keep it out.
        if (met.layer() == Layer::Mover ? kind != Pass : kind >= Pass)
            offer(interactionName(kind), interactionLabel(kind) + ": " + meaningOf(kind),
                  game.outcome(mover, met) == kind,
                  [=, this] { return setRule(document().snapshot(), document().site(), mover, met, kind); })
                ->setEnabled(!alike);
    }
    menu->addSeparator();
    const auto habit = [=, this](Interaction kind) {
        return [=, this] { return setHabit(document().snapshot(), document().site(), met, kind); };
    };
    offer("matrix", tr("This column follows the matrix"), !alike, habit(None));
    offer("blocksAll", tr("This column blocks everyone"), game.blocksEveryone[met.index()], habit(Block));
    if (met.layer() != Layer::Mover)
        offer("passesAll", tr("This column lets everyone in"), game.passesEveryone[met.index()], habit(Pass));
    menu->popup(m_matrix->viewport()->mapToGlobal(m_matrix->visualRect(index).bottomLeft()));
}

} // namespace triptych::colorban
