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

TuningPanel::TuningPanel(Preferences& preferences, const QString& gameId, std::vector<physics::Knob> knobs)
    : m_preferences(preferences), m_prefix("physics/" + gameId + '/'), m_knobs(std::move(knobs)) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const physics::Knob& knob : m_knobs) {
        auto* field = m_fields.emplace_back(new NumberField(knob.least, knob.greatest, 3));
        field->setSingleStep(std::pow(10, std::floor(std::log10(knob.greatest - knob.least) - 1.2)));
        addField(form, field, "physics." + knob.key, knob.label, knob.help);
        connect(field, &NumberField::valueChanged, this, [this, &knob](double value) {
            m_preferences.setValue(m_prefix + knob.key, value == knob.standard ? QVariant() : value);
        });
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(makeAction(
        this, {"physics.reset", tr("Reset"), "restart", {}, tr("Go back to the standard constants.")}, [this] {
            for (const physics::Knob& knob : m_knobs)
                m_preferences.setValue(m_prefix + knob.key, {});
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

physics::KnobValues TuningPanel::values() const {
    physics::KnobValues values;
    for (const physics::Knob& knob : m_knobs) {
        bool isNumber = false;
        const double value = m_preferences.value(m_prefix + knob.key).toDouble(&isNumber);
        if (isNumber && std::isfinite(value))
            values.insert(knob.key, qBound(knob.least, value, knob.greatest));
    }
    return values;
}

void TuningPanel::showValues() {
    const physics::KnobValues tuned = values();
    for (size_t index = 0; index < m_knobs.size(); ++index)
        m_fields[index]->showValue(tuned.value(m_knobs[index].key, m_knobs[index].standard));
}

void TuningPanel::exportValues() {
    const QString path = askFileToSave(this, tr("Export Physics"), "physics.json", {fileFilter("JSON", {"*.json"})});
    if (!path.isEmpty())
        succeeded(this, writeBytes(path, physics::writeKnobValues(values(), m_knobs)));
}

} // namespace triptych
