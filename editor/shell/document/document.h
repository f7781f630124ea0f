#pragma once

#include "core/text/encoding.h"
#include "core/text/format.h"
#include "core/text/workspace.h"
#include "core/work/live_job.h"
#include "editor/shell/document/change.h"
#include "editor/shell/document/undo_step.h"

#include <QMap>
#include <QSet>
#include <QUndoStack>

namespace triptych {

struct DocumentSetup {
    Workspace* workspace = nullptr;
    Format format;
    Source source;
    QString path;         ///< empty for a new document
    QString untitledName; ///< what it is called until it has a path, such as "table.txt"
};

/// One file's text, with its undo stack and its problems. A game derives from it to keep a model beside the text.
///
/// Each change is a transaction: text, model and selection change together or not at all, and then one `Change` says
/// what has changed.
class Document : public QObject {
    Q_OBJECT

public:
    /// Finds problems in a snapshot. It runs on another thread, so it owns all that it reads.
    using Checker = std::function<Problems(const std::stop_token&)>;

    explicit Document(DocumentSetup setup);
    ~Document() override;

    const Format& format() const { return m_setup.format; }
    const Text& text() const { return m_setup.source.text; }
    const Source& source() const { return m_setup.source; }
    /// Sets the encoding that the next save uses. This is no step of its own: EncodingCommand makes it one.
    void setEncoding(const Encoding& encoding);
    Workspace& workspace() const { return *m_setup.workspace; }
    const Files& files() const { return workspace().files(); }

    /// Returns the file's path, which is empty while the document is untitled.
    const QString& path() const { return m_setup.path; }
    /// Returns the file's folder, which is empty while the document is untitled.
    QString folder() const;
    /// Returns the file's name, or what the document is called while it is untitled.
    QString name() const;
    /// Gives the document another file, and reads the files that it refers to from there. It writes nothing.
    void setPath(const QString& path);

    /// Returns the group of all jobs that work on this document. Its tab says whether it is visible.
    const JobGroup& jobs() const { return m_jobs; }

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Makes the step, and puts it on the undo stack. Edits that change nothing make no step.
    void apply(UndoStep step);
    void apply(const QString& stepName, const Edits& edits, const QString& field = {}) {
        apply({stepName, edits, field});
    }
    /// Replaces the text, as one step that touches only what differs.
    void replaceText(const QString& stepName, const Text& text);

    /// Calls `listener` after each change to any of these parts, for as long as `receiver` lives. The listener is a
    /// function or a member of the receiver, and takes the `Change` or nothing. It must not count on other listeners
    /// having heard first. A fault in it is reported, and does not keep the change from the others.
    template <typename Receiver, typename Listener>
    void onChange(Change::Parts parts, Receiver* receiver, Listener listener) const {
        if constexpr (std::is_member_function_pointer_v<Listener>)
            onChange(parts, receiver, std::bind_front(listener, receiver));
        else if constexpr (std::is_invocable_v<Listener&>)
            listen(parts, receiver, [call = std::move(listener)](const Change&) mutable { call(); });
        else
            listen(parts, receiver, std::move(listener));
    }
    /// Makes the views give the values that are being typed, and end their drags.
    void finishInput() { emit inputMustEnd(); }

    /// Gives a function, for any thread, that makes the step from the present text to other bytes, with all that is
    /// slow done ahead. The step may be applied only while the text is still the same.
    std::function<UndoStep(QByteArrayView)> stepMaker(const QString& stepName) const;

    /// Returns the last problems found. While !problemsAreCurrent(), their spans and fixes are for an older text.
    const Problems& problems() const { return m_problems; }
    bool problemsAreCurrent() const { return m_problemsAreCurrent; }
    /// Lists what a judge has found with the problems, in place of its earlier findings and until the next edit.
    void setFindings(const QObject* judge, Problems findings);
    /// Says whether a judge is at work, so that the lack of problems is not taken for its answer.
    void setJudging(const QObject* judge, bool isJudging);
    bool isBeingJudged() const { return !m_judging.isEmpty(); }
    /// Checks again, for a reason other than an edit.
    void recheck();
    /// Reads the files that the document refers to again, and checks again.
    void reread() { followOtherFiles(Change::OtherFiles); }

signals:
    /// The text is about to change, by an edit or by undo, so a drag must end now.
    void aboutToChange();
    /// See `finishInput`.
    void inputMustEnd();
    /// Views hear of this through `onChange`.
    void changed(const triptych::Change& change, QPrivateSignal);
    void problemsChanged();
    /// The answer of isBeingJudged() has changed.
    void judgingChanged();

protected:
    /// Gives the model of the text that the edits make. It runs on another thread, so it owns all that it reads.
    using Parser = std::function<std::any(const Text&, const Edits&)>;
    /// Only a kind whose files can be large has one. What it makes comes to `reparse` as the step's model.
    virtual Parser parser() const { return {}; }
    /// Brings the model and the selection up to date with `text`, which the step's edits make, and says what has
    /// changed besides the text. It works all of that out before it stores any, so that a fault leaves the document as
    /// it was.
    virtual Change reparse(const Text& text, const UndoStep& step) = 0;
    /// Returns the check of the model as it is at this moment.
    virtual Checker checker() const = 0;
    /// Returns the files that the model refers to. It is called at each check.
    virtual QStringList dependencies() const { return {}; }
    /// Reads the files of dependencies() again, and says what else that has changed.
    virtual Change rereadOtherFiles() { return {}; }
    /// Tells the views of a change that is complete, such as a drag's or a new selection. An empty one is dropped.
    void announce(const Change& change);

private:
    friend class EditCommand;
    void commit(const UndoStep& step);
    void listen(Change::Parts parts, const QObject* receiver, std::function<void(const Change&)> listener) const;
    void check(Job& job);
    void takeChecked(Problems problems);
    void publishProblems();
    void followOtherFiles(Change::Parts parts);

    DocumentSetup m_setup;
    QUndoStack m_undoStack;
    Problems m_checked;
    QMap<const QObject*, Problems> m_findings;
    QSet<const QObject*> m_judging;
    Problems m_problems;
    bool m_problemsAreCurrent = false;
    JobGroup m_jobs;
    LiveJob m_check;
};

} // namespace triptych
