#include "editor/shell/settings/preferences_dialog.h"

#include "editor/shell/look/plain_text.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace triptych {

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent), m_tabs(new QTabWidget) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_tabs->setDocumentMode(true);
    describe(m_tabs->tabBar(), "preferences.pages", tr("Pages"), tr("A change holds at once."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    // Enter belongs to the fields.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tabs, &QTabWidget::currentChanged, this, &PreferencesDialog::makeCurrentPage);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs);
    column->addWidget(buttons);
    resize(QSize(660, 520).boundedTo(screen()->availableSize() * 0.9));
}

int PreferencesDialog::addPage(const QString& title, std::function<QWidget*(QWidget*)> make) {
    m_makers.push_back(std::move(make));
    auto* holder = new QWidget;
    (new QVBoxLayout(holder))->setContentsMargins({});
    return m_tabs->addTab(holder, title);
}

void PreferencesDialog::showPage(int number) {
    m_tabs->setCurrentIndex(number);
}

void PreferencesDialog::makeCurrentPage() {
    QWidget* holder = m_tabs->currentWidget();
    if (holder && holder->layout()->isEmpty())
        holder->layout()->addWidget(m_makers[m_tabs->currentIndex()](holder));
}

} // namespace triptych
