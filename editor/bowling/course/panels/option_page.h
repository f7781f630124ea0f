#pragma once

#include "editor/bowling/course/panels/option_field.h"

#include <QFormLayout>

namespace triptych::bowling {

/// A form with a field for each named option of a table. It shows only those that have an effect.
template <typename Owner>
class OptionPage : public QWidget {
public:
    using Edited = std::function<void(const Option<Owner>&, const OptionValue&)>;

    /// The fields are called `id`, a dot and the option's key. `browse` asks for a file, and returns none for Cancel.
    OptionPage(const Options<Owner>& options, const QString& id, const Edited& edited,
               const std::function<std::optional<QString>()>& browse = {})
        : m_form(new QFormLayout(this)) {
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(4);
        for (const Option<Owner>& option : options) {
            if (option.name.isEmpty())
                continue;
            auto* field = new OptionField(option, id + '.' + option.key, static_cast<bool>(browse));
            if (option.type == OptionSpec::Type::Flag)
                m_form->addRow(field);
            else
                m_form->addRow(option.name, field);
            connect(field, &OptionField::edited, this,
                    [&option, edited](const OptionValue& value) { edited(option, value); });
            connect(field, &OptionField::browsed, this, [&option, edited, browse] {
                if (const std::optional<QString> file = browse())
                    edited(option, *file);
            });
            m_fields.emplace_back(&option, field);
        }
    }

    /// Shows the options of `owner`. `actual` is the same, with a value for all that `owner` leaves to the program.
    void present(const Owner& owner, const Owner& actual) {
        for (const auto& [option, field] : m_fields) {
            field->showValue(option->get(owner), option->get(actual));
            m_form->setRowVisible(field, !option->applies || option->applies(owner));
        }
    }

private:
    QFormLayout* m_form;
    std::vector<std::pair<const Option<Owner>*, OptionField*>> m_fields;
};

} // namespace triptych::bowling
