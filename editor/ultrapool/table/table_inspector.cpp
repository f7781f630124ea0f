#include "editor/ultrapool/table/table_inspector.h"

#include "core/ultrapool/table/table_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::ultrapool {

TableInspector::TableInspector(TableDocument& document, GridSession& session, const QList<QAction*>& configActions)
    : m_document(document), m_session(session), m_rows(new NumberField(1, limits::kGridSide, 0)),
      m_columns(new NumberField(1, limits::kGridSide, 0)), m_resolution(new NumberField(1, limits::kImageSide, 0)),
      m_pixels(plainLabel()), m_balls(plainLabel()), m_config(quietLabel()) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    addFields(form);
    form->addRow(m_config);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : configActions) {
        QToolButton* button = makeButton(action, page);
        buttons->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    buttons->addStretch();
    form->addRow(buttons);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    document.onChange(Change::Text | Change::OtherFiles, this, &TableInspector::refresh);
    refresh();
}

void TableInspector::addFields(QFormLayout* form) {
    addField(form, m_rows, "table.rows", tr("Rows"), tr("Rows are added or taken away at the bottom."));
    addField(form, m_columns, "table.columns", tr("Columns"), tr("Columns are added or taken away on the right."));
    addField(form, m_resolution, "table.resolution", tr("Resolution"),
             tr("How many pixels the game gives to one side of a cell."));
    addField(form, m_pixels, "table.pixels", tr("Size"), tr("In the game, without the border."));
    addField(form, m_balls, "table.balls", tr("Balls"), tr("How many each player has."));
    connect(m_rows, &NumberField::valueChanged, this, &TableInspector::resizeTable);
    connect(m_columns, &NumberField::valueChanged, this, &TableInspector::resizeTable);
    connect(m_resolution, &NumberField::valueChanged, this, [this](double pixels) {
        const Table& table = *m_document.table();
        m_document.apply(tr("Set Resolution"), setHeader(table, table.drawnSize, qRound(pixels)), "resolution");
    });
}

void TableInspector::resizeTable() {
    m_session.subject().reframe(QRect(0, 0, qRound(m_columns->value()), qRound(m_rows->value())));
    emit m_session.reshaped();
    refresh();
}

void TableInspector::refresh() {
    const Table& table = *m_document.table();
    for (NumberField* field : {m_rows, m_columns, m_resolution})
        field->setEnabled(!table.size().isEmpty());
    m_rows->showValue(table.size().height());
    m_columns->showValue(table.size().width());
    m_resolution->showValue(table.resolution());
    const qint64 resolution = table.resolution();
    m_pixels->setText(
        tr("%1 × %2 pixels").arg(table.size().width() * resolution).arg(table.size().height() * resolution));

    QStringList counts;
    const auto byPlayer = table.layout->ballCounts();
    for (const int player : table.layout->players())
        counts << tr("player %1: %2").arg(player).arg(byPlayer[player]).replace(' ', QChar::Nbsp);
    m_balls->setText(counts.isEmpty() ? tr("None") : counts.join(", "));

    if (!m_document.config())
        m_config->setText(
            tr("There is no config beside this table. The game offers only the tables that its config lists."));
    else
        m_config->setText(m_document.isListedInConfig() ? tr("The config beside this table lists it.")
                                                        : tr("The config beside this table does not list it yet."));
}

} // namespace triptych::ultrapool
