#include "editor/shell/document/document.h"

#include "editor/shell/document/edit_command.h"

#include <QFileInfo>

namespace triptych {

Document::Document(DocumentSetup setup)
    : m_setup(std::move(setup)), m_check(Priority::Display, m_jobs, {}, [this](Job& job) { check(job); }) {
    m_check.onFault([this](const Fault& fault) {
        takeChecked({warning("not-checked", tr("This file could not be checked. %1").arg(fault.message()), {})});
    });
    if (!path().isEmpty())
        workspace().setOpenText(path(), text());
    recheck();
}

Document::~Document() {
    m_undoStack.disconnect();
    workspace().watch(this, {}, {});
    if (!path().isEmpty())
        workspace().close(path());
}

void Document::setEncoding(const Encoding& encoding) {
    if (std::exchange(m_setup.source.encoding, encoding) != encoding)
        recheck();
}

QString Document::folder() const {
    return path().isEmpty() ? QString() : QFileInfo(path()).absolutePath();
}

QString Document::name() const {
    return path().isEmpty() ? m_setup.untitledName : QFileInfo(path()).fileName();
}

void Document::setPath(const QString& path) {
    if (path == m_setup.path)
        return;
    if (const QString old = std::exchange(m_setup.path, path); !old.isEmpty())
        workspace().close(old);
    workspace().setOpenText(path, text());
    emit pathChanged();
    noticeSurroundings();
}

void Document::apply(const QString& stepName, const Edits& edits, const QString& field) {
    if (std::ranges::any_of(edits, [this](const Edit& edit) { return text().slice(edit.span) != edit.text; }))
        m_undoStack.push(new EditCommand(*this, stepName, edits, field));
}

void Document::applyParsed(const QString& stepName, const Edits& edits, std::any model) {
    m_parsedAhead = std::move(model);
    apply(stepName, edits);
    m_parsedAhead.reset();
}

void Document::replaceText(const QString& stepName, const Text& text) {
    apply(stepName, difference(this->text().bytes(), text.bytes()));
}

void Document::change(const Edits& edits) {
    emit aboutToChange();
    const Text before = std::exchange(m_setup.source.text, text().edited(edits));
    reparse(edits);
    m_parsedAhead.reset();
    m_findings.clear();
    recheck();
    emit edited(before, edits);
    if (!path().isEmpty())
        workspace().setOpenText(path(), text());
}

void Document::recheck() {
    m_problemsAreCurrent = false;
    m_check.restart();
}

void Document::check(Job& job) {
    QStringList others = dependencies();
    others.removeAll(path());
    workspace().watch(this, others, [this] { noticeSurroundings(); });
    job.start(
        [find = checker(), snapshot = source(), kind = format()](const std::stop_token& stop) {
            Problems problems = find(stop);
            if (!stop.stop_requested())
                append(problems, checkEncoding(snapshot, kind));
            return problems;
        },
        [this](Problems problems) { takeChecked(std::move(problems)); });
}

void Document::takeChecked(Problems problems) {
    m_checked = std::move(problems);
    m_problemsAreCurrent = true;
    publishProblems();
}

void Document::setFindings(Problems findings) {
    if (findings.empty() && m_findings.empty())
        return;
    m_findings = std::move(findings);
    if (m_problemsAreCurrent)
        publishProblems();
}

void Document::publishProblems() {
    m_problems = m_checked;
    sortByPlace(m_problems);
    append(m_problems, m_findings);
    emit problemsChanged();
}

void Document::noticeSurroundings() {
    rereadSurroundings();
    recheck();
    emit surroundingsChanged();
}

} // namespace triptych
