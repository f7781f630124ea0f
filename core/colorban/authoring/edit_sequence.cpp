#include "core/colorban/authoring/edit_sequence.h"

#include "core/colorban/jwon/member_edits.h"

namespace triptych::colorban {

void EditSequence::apply(const Result<Edits>& step) {
    if (m_fault.isEmpty() && !step)
        m_fault = step.error();
    if (!m_fault.isEmpty() || step->empty())
        return;
    m_snapshot = m_snapshot.with(collection().edited(*step));
    m_last = *step;
    ++m_steps;
}

void EditSequence::set(const QStringList& path, const jwon::Value& value) {
    apply(jwon::setMember(collection().text(), *collection().envelope(), path, value));
}

void EditSequence::remove(QStringList path, qsizetype kept) {
    do {
        apply(jwon::removeMember(collection().text(), *collection().envelope(), path));
        path.removeLast();
    } while (path.size() > kept && top().at(path).items.empty());
}

Result<Edits> EditSequence::edits() const {
    if (!m_fault.isEmpty())
        return failure(m_fault);
    return m_steps <= 1 ? m_last : difference(m_before.bytes(), collection().text().bytes());
}

} // namespace triptych::colorban
