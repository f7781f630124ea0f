#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// A change of several steps, each of which sees what the earlier ones did. After a failure the rest do nothing.
class EditSequence {
public:
    explicit EditSequence(const CollectionSnapshot& snapshot)
        : m_before(snapshot.collection().text()), m_snapshot(snapshot) {}

    /// What these give lasts until the next step.
    const CollectionSnapshot& snapshot() const { return m_snapshot; }
    const Collection& collection() const { return m_snapshot.collection(); }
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
    CollectionSnapshot m_snapshot;
    int m_steps = 0;
    Edits m_last;
    QString m_fault;
};

} // namespace triptych::colorban
