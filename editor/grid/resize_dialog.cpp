#include "editor/grid/resize_dialog.h"

#include "core/text/limits.h"
#include "core/text/tr.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace triptych {

std::optional<QRect> askFrame(QWidget* parent, QSize size) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Resize"));
    auto* form = new QFormLayout(&dialog);
    const auto addSide = [&](const QString& id, const QString& name, int cells, const QString& where,
                             const QStringList& ends) {
        auto* count = new NumberField(1, limits::kGridSide, 0);
        count->setValue(cells);
        addField(form, count, "resize." + id, name, Tr::tr("The new number."));
        auto* end = new QComboBox;
        end->addItems(ends);
        addField(form, end, "resize." + id + "At", where, Tr::tr("Where cells are added or taken away."));
        return std::pair(count, end);
    };
    const auto [columns, across] = addSide("columns", Tr::tr("Columns"), size.width(), Tr::tr("Change on"),
                                           {Tr::tr("The right"), Tr::tr("Both sides"), Tr::tr("The left")});
    const auto [rows, down] = addSide("rows", Tr::tr("Rows"), size.height(), Tr::tr("Change at"),
                                      {Tr::tr("The bottom"), Tr::tr("Both ends"), Tr::tr("The top")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    columns->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    columns->interpretText();
    rows->interpretText();
    const QSize wanted(qRound(columns->value()), qRound(rows->value()));
    const QSize lost = size - wanted;
    return QRect({lost.width() * across->currentIndex() / 2, lost.height() * down->currentIndex() / 2}, wanted);
}

} // namespace triptych
