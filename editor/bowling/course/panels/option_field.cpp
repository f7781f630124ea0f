#include "editor/bowling/course/panels/option_field.h"

#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/vector_field.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace triptych::bowling {
namespace {

using Type = OptionSpec::Type;

Vec3 asVector(const OptionValue& value) {
    const auto* pair = std::get_if<Vec2>(&value);
    return pair ? Vec3(*pair, 0) : std::get<Vec3>(value);
}

} // namespace

OptionField::OptionField(const OptionSpec& option, const QString& id, bool mayStand) {
    const bool stands = mayStand && option.type == Type::Place;
    const bool isWide = stands || option.type == Type::Vector;
    auto* box = new QBoxLayout(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    box->setContentsMargins({});
    box->setSpacing(4);
    QWidget* control = makeControl(option, id);
    box->addWidget(control, isWide ? 0 : 1, option.type == Type::Colour ? Qt::AlignLeft : Qt::Alignment());
    setFocusProxy(control);
    if (!stands && !option.mayBeAbsent)
        return;
    m_automatic = new QCheckBox(stands ? tr("On what is under it") : tr("Auto"));
    describe(m_automatic, id + ".auto", m_automatic->text(),
             stands ? tr("Take the height of what is under it, and follow that when it changes.")
                    : tr("Leave this to the program."));
    box->addWidget(m_automatic);
    connect(m_automatic, &QCheckBox::clicked, this, [this, stands](bool on) {
        if (!on)
            emit edited(m_actual);
        else if (stands)
            emit edited(Vec2(asVector(m_actual)));
        else
            emit edited({});
    });
}

QWidget* OptionField::makeControl(const OptionSpec& option, const QString& id) {
    QWidget* control = nullptr;
    if (option.type == Type::Number || option.type == Type::Whole) {
        NumberField* field =
            numberField(option.least, option.greatest, 0, option.step, option.type == Type::Whole ? 0 : 3);
        m_show = [field](const OptionValue& value) { field->showValue(std::get<double>(value)); };
        connect(field, &NumberField::valueChanged, this, [this](double number) { emit edited(number); });
        control = field;
    } else if (option.type == Type::Choice) {
        auto* choices = new QComboBox;
        choices->addItems(option.choices);
        choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_show = [choices](const OptionValue& value) {
            choices->setCurrentIndex(static_cast<int>(std::get<double>(value)));
        };
        connect(choices, &QComboBox::activated, this, [this](int index) { emit edited(static_cast<double>(index)); });
        control = choices;
    } else if (option.type == Type::Flag) {
        auto* flag = new QCheckBox(option.name);
        m_show = [flag](const OptionValue& value) { flag->setChecked(std::get<bool>(value)); };
        connect(flag, &QCheckBox::clicked, this, [this](bool on) { emit edited(on); });
        control = flag;
    } else if (option.type == Type::Colour) {
        auto* swatch = new ColourButton;
        m_show = [swatch](const OptionValue& value) {
            const Colour colour = std::get<Colour>(value);
            swatch->showColour({colour.r, colour.g, colour.b});
        };
        connect(swatch, &ColourButton::chosen, this, [this](const QColor& colour) { emit edited(toColour(colour)); });
        control = swatch;
    } else {
        return option.type == Type::File ? makeFileField(option, id) : makeVectorField(option, id);
    }
    describe(control, id, option.name, option.help);
    return control;
}

QWidget* OptionField::makeVectorField(const OptionSpec& option, const QString& id) {
    auto* field = new VectorField(id, option.name, option.help, option.least, option.greatest);
    if (option.type == Type::Pair)
        field->findChild<QWidget*>(id + ".z")->hide();
    m_show = [field](const OptionValue& value) { field->showValue(asVector(value)); };
    connect(field, &VectorField::edited, this, [this](int axis, double number) {
        Vec3 vector = asVector(m_actual);
        vector[axis] = number;
        emit edited(std::holds_alternative<Vec2>(m_value) && axis < 2 ? OptionValue(Vec2(vector))
                                                                      : OptionValue(vector));
    });
    return field;
}

QWidget* OptionField::makeFileField(const OptionSpec& option, const QString& id) {
    auto* name = new QLineEdit;
    auto* browse = new QToolButton;
    browse->setIcon(icon("open"));
    describe(name, id, option.name, option.help);
    describe(browse, id + ".browse", tr("Choose a File"), option.help);
    m_show = [name](const OptionValue& value) { name->setText(std::get<QString>(value)); };
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        if (name->isModified())
            emit edited(name->text());
    });
    connect(browse, &QToolButton::clicked, this, &OptionField::browsed);
    return sideBySide({name, browse});
}

void OptionField::showValue(const OptionValue& value, const OptionValue& actual) {
    const bool isLeft =
        m_automatic && (std::holds_alternative<std::monostate>(value) || std::holds_alternative<Vec2>(value));
    m_value = value;
    m_actual = isLeft ? actual : value;
    m_show(m_actual);
    if (m_automatic)
        m_automatic->setChecked(isLeft);
}

} // namespace triptych::bowling
