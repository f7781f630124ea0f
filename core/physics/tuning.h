#pragma once

#include "core/text/result.h"

#include <QMap>
#include <vector>

namespace triptych::physics {

/// One constant that the user may tune.
struct Tunable {
    QString key; ///< in settings and in a --physics file
    QString label;
    QString help;
    double least = 0;
    double greatest = 0;
    double standard = 0;
};

/// The constants that differ from the standard ones, by key.
using TunableValues = QMap<QString, double>;

/// Reads a --physics file: one JSON object of keys and numbers. An unknown key or a value out of range is an error.
Result<TunableValues> readTunableValues(const QByteArray& json, const std::vector<Tunable>& tunables);
/// Returns the text of a --physics file that gives every constant.
QByteArray writeTunableValues(const TunableValues& values, const std::vector<Tunable>& tunables);

/// Ties a game's struct of constants to tunables, so that the pane, the settings and the command line need not know it.
template <typename Constants>
class Tuning {
public:
    /// Makes a member tunable. Its standard value is the one that the struct gives it.
    Tuning& add(double Constants::* member, Tunable tunable) {
        tunable.standard = Constants().*member;
        m_tunables.push_back(std::move(tunable));
        m_members.push_back(member);
        return *this;
    }

    const std::vector<Tunable>& tunables() const { return m_tunables; }

    /// Returns the struct with these values in it, each kept within its range.
    Constants constants(const TunableValues& values) const {
        Constants result;
        for (size_t index = 0; index < m_tunables.size(); ++index) {
            const Tunable& tunable = m_tunables[index];
            result.*m_members[index] =
                qBound(tunable.least, values.value(tunable.key, tunable.standard), tunable.greatest);
        }
        return result;
    }

private:
    std::vector<Tunable> m_tunables;
    std::vector<double Constants::*> m_members;
};

} // namespace triptych::physics
