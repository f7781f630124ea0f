#include "editor/shell/project/preview_dialog.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr qsizetype kMostDetails = 12;
constexpr qsizetype kLongestDetail = 400;

QString textOf(const PreviewDialog::Entry& entry) {
    QStringList lines{entry.text};
    for (const QString& detail : entry.details.mid(0, kMostDetails))
        lines << "    " + (detail.size() > kLongestDetail ? detail.left(kLongestDetail) + u'…' : detail);
    if (const int more = static_cast<int>(entry.details.size() - kMostDetails); more > 0)
        lines << "    " + PreviewDialog::tr("and %L1 more").arg(more);
    return lines.join('\n');
}

} // namespace

PreviewDialog::PreviewDialog(QWidget* parent, const QString& title, const QString& summary,
                             const std::vector<Entry>& entries, const QString& answer)
    : QDialog(parent) {
    setObjectName("preview");
    setWindowTitle(title);
    auto* list = new QListWidget;
    describe(list, "preview.files", title, tr("What will happen to each file."));
    list->setWordWrap(true);
    list->setSpacing(3);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Entry& entry : entries)
        new QListWidgetItem(icon(entry.icon, entry.tone), textOf(entry), list);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* goAhead = buttons->addButton(answer, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(summary));
    column->addWidget(list, 1);
    column->addWidget(buttons);
    goAhead->setDefault(true);
    goAhead->setFocus();
    resize(660, 420);
}

} // namespace triptych
