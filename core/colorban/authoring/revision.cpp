#include "core/colorban/authoring/revision.h"

#include "core/colorban/jwon/member_edits.h"

namespace triptych::colorban {

void Revision::apply(const Result<Edits>& step) {
    if (m_fault.isEmpty() && !step)
        m_fault = step.error();
    if (!m_fault.isEmpty() || step->empty())
        return;
    m_setting = m_setting.with(collection().edited(*step));
    m_last = *step;
    ++m_steps;
}

void Revision::set(const QStringList& path, const jwon::Value& value) {
    apply(jwon::setMember(collection().text(), *collection().envelope(), path, value));
}

void Revision::remove(QStringList path, qsizetype kept) {
    do {
        apply(jwon::removeMember(collection().text(), *collection().envelope(), path));
        path.removeLast();
    } while (path.size() > kept && top().at(path).items.empty());
}

Result<Edits> Revision::edits() const {
    if (!m_fault.isEmpty())
        return failure(m_fault);
    return m_steps <= 1 ? m_last : difference(m_before.bytes(), collection().text().bytes());
}

} // namespace triptych::colorban
