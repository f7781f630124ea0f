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
    followOtherFiles(Change::Path | Change::OtherFiles);
}

void Document::apply(UndoStep step) {
    const auto changesText = [&](const Edit& edit) {
        // A step that was made ahead holds only what differs.
        return step.inverse || edit.growth() != 0 || text().slice(edit.span) != edit.text;
    };
    if (std::ranges::any_of(step.edits, changesText))
        m_undoStack.push(new EditCommand(*this, std::move(step)));
}

void Document::replaceText(const QString& stepName, const Text& text) {
    apply(stepName, difference(this->text().bytes(), text.bytes()));
}

std::function<UndoStep(QByteArrayView)> Document::stepMaker(const QString& stepName) const {
    return [stepName, before = text(), parse = parser()](QByteArrayView bytes) {
        UndoStep step{stepName, difference(before.bytes(), bytes)};
        step.text = before.edited(step.edits);
        step.inverse = before.inverse(step.edits);
        if (parse && !step.edits.empty())
            step.model = parse(*step.text, step.edits);
        return step;
    };
}

void Document::commit(const UndoStep& step) {
    emit aboutToChange();
    Text after = step.text ? *step.text : text().edited(step.edits);
    Edits edits = step.edits;
    Change change = reparse(after, step);
    // The model has changed. No fault may leave this function from here on, or the undo stack would miss the step.
    change.parts |= Change::Text;
    change.before = std::exchange(m_setup.source.text, std::move(after));
    change.edits = std::move(edits);
    m_findings.clear();
    const std::optional<Fault> fault = guarded([&] {
        recheck();
        announce(change);
        if (!path().isEmpty())
            workspace().setOpenText(path(), text());
    });
    if (fault)
        reportFault(*fault);
}

void Document::announce(const Change& change) {
    if (change.parts)
        emit changed(change, QPrivateSignal());
}

void Document::listen(Change::Parts parts, const QObject* receiver, std::function<void(const Change&)> listener) const {
    connect(this, &Document::changed, receiver, [parts, listener = std::move(listener)](const Change& change) {
        if (const std::optional<Fault> fault = change.has(parts) ? guarded([&] { listener(change); }) : std::nullopt)
            reportFault(*fault);
    });
}

void Document::recheck() {
    m_problemsAreCurrent = false;
    m_check.restart();
}

void Document::check(Job& job) {
    QStringList others = dependencies();
    others.removeAll(path());
    workspace().watch(this, others, [this] { reread(); });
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

void Document::setFindings(const QObject* judge, Problems findings) {
    if (findings.empty() && m_findings[judge].empty())
        return;
    m_findings[judge] = std::move(findings);
    if (m_problemsAreCurrent)
        publishProblems();
}

void Document::setJudging(const QObject* judge, bool isJudging) {
    const bool was = isBeingJudged();
    if (isJudging)
        m_judging.insert(judge);
    else
        m_judging.remove(judge);
    if (isBeingJudged() != was)
        emit judgingChanged();
}

void Document::publishProblems() {
    m_problems = m_checked;
    sortByPlace(m_problems);
    for (const Problems& findings : std::as_const(m_findings))
        append(m_problems, findings);
    emit problemsChanged();
}

void Document::followOtherFiles(Change::Parts parts) {
    Change change = rereadOtherFiles();
    change.parts |= parts;
    recheck();
    announce(change);
}

} // namespace triptych
