#include "editor/colorban/solving/solver_limits.h"

#include "core/text/tr.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace triptych::colorban {
namespace {

struct Limit {
    const char* key;
    int standard;
    int least;
    int greatest;

    int value() const { return std::clamp(QSettings().value(key, standard).toInt(), least, greatest); }
};

constexpr Limit kSeconds{"colorban/solverSeconds", 20, 1, 86'400};
constexpr Limit kMegabytes{"colorban/solverMegabytes", 1024, 16, 65'536};
constexpr Limit kThreads{"colorban/solverThreads", 0, 0, 256};

} // namespace

SolveOptions solverLimits() {
    return {std::chrono::seconds(kSeconds.value()), static_cast<size_t>(kMegabytes.value()) << 20, kThreads.value()};
}

QWidget* makeSolverLimitsPage(QWidget* parent) {
    auto* page = new QWidget(parent);
    auto* form = new QFormLayout(page);
    form->addRow(quietLabel(Tr::tr("The solver gives up on a level at these limits.")));
    const auto add = [&](const Limit& limit, const QString& name, const QString& help) {
        auto* field = new NumberField(limit.least, limit.greatest, 0);
        field->showValue(limit.value());
        addField(form, field, limit.key, name, help);
        QObject::connect(field, &NumberField::valueChanged, page,
                         [key = limit.key](double value) { QSettings().setValue(key, qRound(value)); });
        return field;
    };
    add(kSeconds, Tr::tr("Seconds"), Tr::tr("For one level."));
    add(kMegabytes, Tr::tr("Megabytes"), Tr::tr("For the positions that one search keeps."));
    add(kThreads, Tr::tr("Threads"), Tr::tr("How many cores one search uses."))
        ->setSpecialValueText(Tr::tr("All cores"));
    return page;
}

} // namespace triptych::colorban
