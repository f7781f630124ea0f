#include "editor/colorban/library/scope_dialog.h"

#include "core/colorban/writer/map_edits.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace triptych::colorban {

ScopeDialog::ScopeDialog(QWidget* parent, const CollectionDocument& document, std::vector<int> selected,
                         const QString& title, const QString& explanation)
    : QDialog(parent), m_all(allMapsOf(document.collection())), m_selected(std::move(selected)), m_scope(new QComboBox),
      m_form(layOutAsForm(*this, title, explanation)) {
    m_scope->addItem(tr("The whole collection (%1)").arg(m_all.size()));
    if (!m_selected.empty())
        m_scope->addItem(tr("What is selected (%1)").arg(m_selected.size()));
    m_scope->setCurrentIndex(m_selected.size() > 1 ? 1 : 0);
    addField(m_form, m_scope, "library.scope", tr("Apply to"), tr("Shift and Ctrl select several in the list."));
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ScopeDialog::scopeChanged);
}

const std::vector<int>& ScopeDialog::maps() const {
    return m_scope->currentIndex() == 0 ? m_all : m_selected;
}

QFormLayout* layOutAsForm(QDialog& dialog, const QString& title, const QString& explanation) {
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(60 * dialog.fontMetrics().averageCharWidth());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout;
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(10);
    column->addWidget(plainLabel(explanation));
    column->addLayout(form);
    column->addStretch();
    column->addWidget(buttons);
    return form;
}

} // namespace triptych::colorban
