#include "editor/colorban/maps/query_form.h"

#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>

namespace triptych::colorban {
namespace {

constexpr int kGreatestBound = 9'999'999;

} // namespace

QueryForm::QueryForm(const QString& pushesLabel, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_sortKey(new QComboBox), m_descending(new QCheckBox(tr("Reversed"))),
      m_solved(new QComboBox) {
    setObjectName("maps.query");
    setFrameShape(QFrame::StyledPanel);
    // These are in the order of `SortKey`.
    m_sortKey->addItems({tr("Place in the file"), tr("Title"), tr("Author"), tr("Size"), tr("Boxes"), tr("Solved"),
                         tr("Moves"), pushesLabel});
    m_solved->addItems({tr("Either"), tr("With a stored solution"), tr("With none")});
    describe(m_descending, "maps.descending", m_descending->text(), tr("Put the greatest first."));

    auto* form = new QFormLayout(this);
    addField(form, m_sortKey, "maps.sortKey", tr("Sort by"), tr("This sorts the list. The file stays as it is."));
    form->addRow(QString(" "), m_descending);
    form->addRow(headingLabel(tr("Show only")));
    LevelFilter& filter = m_query.filter;
    addText(form, "title", tr("Title"), filter.title);
    addText(form, "author", tr("Author"), filter.author);
    addField(form, m_solved, "maps.solved", tr("Solved"), tr("Whether the file holds a solution that wins."));
    addBounds(form, "width", tr("Width"), filter.width);
    addBounds(form, "height", tr("Height"), filter.height);
    addBounds(form, "boxes", tr("Boxes"), filter.boxes);
    addBounds(form, "moves", tr("Moves"), filter.moves);
    addBounds(form, "pushes", pushesLabel, filter.pushes);

    const auto read = [this] {
        m_query.sortKey = static_cast<SortKey>(m_sortKey->currentIndex());
        m_query.descending = m_descending->isChecked();
        m_query.filter.solved =
            m_solved->currentIndex() == 0 ? std::nullopt : std::optional(m_solved->currentIndex() == 1);
        emit changed();
    };
    connect(m_sortKey, &QComboBox::currentIndexChanged, this, read);
    connect(m_descending, &QCheckBox::toggled, this, read);
    connect(m_solved, &QComboBox::currentIndexChanged, this, read);
}

void QueryForm::addText(QFormLayout* form, const QString& id, const QString& name, QString& text) {
    auto* field = new QLineEdit;
    addField(form, field, "maps.filter." + id, name, tr("Any part of it will do."));
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
        text = typed.trimmed();
        emit changed();
    });
}

void QueryForm::addBounds(QFormLayout* form, const QString& id, const QString& name, Bounds& bounds) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const auto addBound = [&](const QString& end, const QString& help, int& bound) {
        auto* field = new QSpinBox;
        describe(field, "maps.filter." + id + end, name + ": " + help, help);
        field->setMaximum(kGreatestBound);
        field->setSpecialValueText(tr("any"));
        row->addWidget(field, 1);
        connect(field, &QSpinBox::valueChanged, this, [this, &bound](int value) {
            bound = value;
            emit changed();
        });
    };
    addBound(".least", tr("At least"), bounds.least);
    row->addWidget(new QLabel("–"));
    addBound(".most", tr("At most"), bounds.most);
    form->addRow(name, row);
}

QString QueryForm::sortName() const {
    return m_sortKey->currentText();
}

void QueryForm::clear() {
    QSignalBlocker untilAllAreEmpty(this);
    for (QSpinBox* bound : findChildren<QSpinBox*>(Qt::FindDirectChildrenOnly))
        bound->setValue(0);
    for (QLineEdit* text : findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly))
        text->clear();
    m_sortKey->setCurrentIndex(0);
    m_solved->setCurrentIndex(0);
    m_descending->setChecked(false);
    untilAllAreEmpty.unblock();
    emit changed();
}

void QueryForm::popUpBeside(const QWidget& widget) {
    adjustSize();
    const QRect room = widget.screen()->availableGeometry();
    const QPoint wanted = widget.mapToGlobal(QPoint(widget.width(), 0));
    move(std::min(wanted.x(), room.right() - width()), std::min(wanted.y(), room.bottom() - height()));
    show();
    m_sortKey->setFocus();
}

} // namespace triptych::colorban
