#pragma once

#include "core/physics/tuning.h"
#include "editor/shell/document/preferences.h"

#include <QScrollArea>

namespace triptych {

class NumberField;

/// A game's physics constants. They are the user's settings, shared by all tabs of that game, and no part of a level.
class TuningPanel : public QScrollArea {
    Q_OBJECT

public:
    TuningPanel(Preferences& preferences, const QString& gameId, std::vector<physics::Tunable> tunables);

    physics::TunableValues values() const;

signals:
    void changed();

private:
    void showValues();
    void exportValues();

    Preferences& m_preferences;
    QString m_prefix;
    std::vector<physics::Tunable> m_tunables;
    std::vector<NumberField*> m_fields;
};

} // namespace triptych
