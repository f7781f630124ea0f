#pragma once

#include "core/colorban/levels/setting.h"

namespace triptych::colorban {

/// A change of several steps, each of which sees what the earlier ones did. After a failure the rest do nothing.
class Revision {
public:
    explicit Revision(const Setting& setting) : m_before(setting.collection().text()), m_setting(setting) {}

    /// What these give lasts until the next step.
    const Setting& setting() const { return m_setting; }
    const Collection& collection() const { return m_setting.collection(); }
    const jwon::Value& top() const { return collection().envelope()->top; }

    void apply(const Result<Edits>& step);
    void set(const QStringList& path, const jwon::Value& value);
    void set(const QStringList& path, const QVariant& scalar) { set(path, jwon::Value::of(scalar)); }
    /// Also removes the objects above it that it leaves empty, all but the first `kept` of the path.
    void remove(QStringList path, qsizetype kept);

    /// All the steps, for the text that the first one saw.
    Result<Edits> edits() const;

private:
    Text m_before;
    Setting m_setting;
    int m_steps = 0;
    Edits m_last;
    QString m_fault;
};

} // namespace triptych::colorban
