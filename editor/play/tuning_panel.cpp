#include "editor/play/tuning_panel.h"

#include "core/text/file_io.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>
#include <cmath>

namespace triptych {

TuningPanel::TuningPanel(Preferences& preferences, const QString& gameId, std::vector<physics::Tunable> tunables)
    : m_preferences(preferences), m_prefix("physics/" + gameId + '/'), m_tunables(std::move(tunables)) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const physics::Tunable& tunable : m_tunables) {
        auto* field = m_fields.emplace_back(new NumberField(tunable.least, tunable.greatest, 3));
        field->setSingleStep(std::pow(10, std::floor(std::log10(tunable.greatest - tunable.least) - 1.2)));
        addField(form, field, "physics." + tunable.key, tunable.label, tunable.help);
        connect(field, &NumberField::valueChanged, this, [this, &tunable](double value) {
            m_preferences.setValue(m_prefix + tunable.key, value == tunable.standard ? QVariant() : value);
        });
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(makeAction(
        this, {"physics.reset", tr("Reset"), "restart", {}, tr("Go back to the standard constants.")}, [this] {
            for (const physics::Tunable& tunable : m_tunables)
                m_preferences.setValue(m_prefix + tunable.key, {});
        })));
    buttons->addWidget(makeButton(makeAction(
        this, {"physics.export", tr("Export…"), "export", {}, tr("Write a file for the command line's --physics.")},
        [this] { exportValues(); })));
    buttons->addStretch();
    form->addRow(buttons);
    form->addRow(
        quietLabel(tr("These are the editor's own physics. They are kept in your settings, never in a level.")));
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    connect(&preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key.startsWith(m_prefix)) {
            showValues();
            emit changed();
        }
    });
    showValues();
}

physics::TunableValues TuningPanel::values() const {
    physics::TunableValues values;
    for (const physics::Tunable& tunable : m_tunables) {
        bool isNumber = false;
        const double value = m_preferences.value(m_prefix + tunable.key).toDouble(&isNumber);
        if (isNumber && std::isfinite(value))
            values.insert(tunable.key, qBound(tunable.least, value, tunable.greatest));
    }
    return values;
}

void TuningPanel::showValues() {
    const physics::TunableValues tuned = values();
    for (size_t index = 0; index < m_tunables.size(); ++index)
        m_fields[index]->showValue(tuned.value(m_tunables[index].key, m_tunables[index].standard));
}

void TuningPanel::exportValues() {
    const QString path = askFileToSave(this, tr("Export Physics"), "physics.json", {fileFilter("JSON", {"*.json"})});
    if (!path.isEmpty())
        succeeded(this, writeBytes(path, physics::writeTunableValues(values(), m_tunables)));
}

} // namespace triptych
