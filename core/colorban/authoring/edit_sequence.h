#pragma once

#include "core/colorban/levels/collection_snapshot.h"

namespace triptych::colorban {

/// A change of several steps, each of which sees what the earlier ones did. After a failure the rest do nothing.
class EditSequence {
public:
    explicit EditSequence(const CollectionSnapshot& snapshot)
        : m_before(snapshot.collection().text()), m_snapshot(snapshot) {}

    /// These three show the file after the steps so far. Their references are valid until the next step.
    const CollectionSnapshot& snapshot() const { return m_snapshot; }
    const Collection& collection() const { return m_snapshot.collection(); }
    const jwon::Value& top() const { return collection().envelope()->top; }

    /// Makes these edits as the next step, or records their failure.
    void apply(const Result<Edits>& step);
    /// Sets a member of the envelope, which is made if need be.
    void set(const QStringList& path, const jwon::Value& value);
    void set(const QStringList& path, const QVariant& scalar) { set(path, jwon::Value::of(scalar)); }
    /// Removes a member of the envelope, and the objects above it that become empty, except the path's first `kept`.
    void remove(QStringList path, qsizetype kept);

    /// Returns all the steps as edits of the original text, or the first failure.
    Result<Edits> edits() const;

private:
    Text m_before;
    CollectionSnapshot m_snapshot;
    int m_steps = 0;
    Edits m_last;
    QString m_fault;
};

} // namespace triptych::colorban
