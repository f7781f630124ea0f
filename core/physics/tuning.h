#pragma once

#include "core/text/result.h"

#include <QMap>
#include <vector>

namespace triptych::physics {

/// One constant that the user may tune.
struct Knob {
    QString key; ///< in settings and in a --physics file
    QString label;
    QString help;
    double least = 0;
    double greatest = 0;
    double standard = 0;
};

/// The constants that differ from the standard ones, by key.
using KnobValues = QMap<QString, double>;

/// Reads a --physics file: one JSON object of keys and numbers. An unknown key or a value out of range is an error.
Result<KnobValues> readKnobValues(const QByteArray& json, const std::vector<Knob>& knobs);
/// Returns the text of a --physics file that gives every constant.
QByteArray writeKnobValues(const KnobValues& values, const std::vector<Knob>& knobs);

/// Ties a game's struct of constants to knobs, so that the pane, the settings and the command line need not know it.
template <typename Constants>
class Tuning {
public:
    /// Makes a member tunable. Its standard value is the one that the struct gives it.
    Tuning& add(double Constants::* member, Knob knob) {
        knob.standard = Constants().*member;
        m_knobs.push_back(std::move(knob));
        m_members.push_back(member);
        return *this;
    }

    const std::vector<Knob>& knobs() const { return m_knobs; }

    /// Returns the struct with these values in it, each kept within its range.
    Constants constants(const KnobValues& values) const {
        Constants result;
        for (size_t index = 0; index < m_knobs.size(); ++index) {
            const Knob& knob = m_knobs[index];
            result.*m_members[index] = qBound(knob.least, values.value(knob.key, knob.standard), knob.greatest);
        }
        return result;
    }

private:
    std::vector<Knob> m_knobs;
    std::vector<double Constants::*> m_members;
};

} // namespace triptych::physics
