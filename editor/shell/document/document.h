#pragma once

#include "core/text/encoding.h"
#include "core/text/format.h"
#include "core/text/workspace.h"
#include "core/work/live_job.h"

#include <QUndoStack>
#include <any>

namespace triptych {

struct DocumentSetup {
    Workspace* workspace = nullptr;
    Format format;
    Source source;
    QString path;         ///< empty for a new document
    QString untitledName; ///< what it is called until it has a path, such as "table.txt"
};

/// One file's text, with its undo stack and its problems. A game derives from it to keep a model beside the text.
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

    /// Empty while the document is untitled, as is folder().
    const QString& path() const { return m_setup.path; }
    QString folder() const;
    QString name() const;
    void setPath(const QString& path);

    /// The group of all jobs that work on this document. Its tab says whether it is visible.
    const JobGroup& jobs() const { return m_jobs; }

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Makes a change, as one named step. Steps in a row with the same `field` become one, which vanishes when the text
    /// is back where it was. Edits that change nothing make no step.
    void apply(const QString& stepName, const Edits& edits, const QString& field = {});
    /// Replaces the text, as one step that touches only what differs.
    void replaceText(const QString& stepName, const Text& text);

    /// Gives the model of the text that the edits make. It runs on another thread, so it owns all that it reads.
    using Parser = std::function<std::any(const Text&, const Edits&)>;
    /// Only a kind whose files can be large has one. Its `reparse` then looks at `parsedAhead`.
    virtual Parser parser() const { return {}; }
    /// As apply(), with what the parser has made of these edits.
    void applyParsed(const QString& stepName, const Edits& edits, std::any model);

    /// The last problems found. While !problemsAreCurrent(), their spans and fixes are for an older text.
    const Problems& problems() const { return m_problems; }
    bool problemsAreCurrent() const { return m_problemsAreCurrent; }
    /// What an analysis found out. It is listed with the problems until the next edit.
    void setFindings(Problems findings);
    /// Checks again, for a reason other than an edit.
    void recheck();

signals:
    /// The text is about to change, by an edit or by undo: a drag must end now.
    void aboutToChange();
    /// The text and the model have changed.
    void edited(const triptych::Text& before, const triptych::Edits& edits);
    void pathChanged();
    void problemsChanged();
    /// One of dependencies() has changed, or the document has moved.
    void surroundingsChanged();

protected:
    /// Brings the model up to date with text(), which `edits` have just made.
    virtual void reparse(const Edits& edits) = 0;
    /// Null unless the parser has done that work already.
    template <typename Model>
    const Model* parsedAhead() const {
        return std::any_cast<Model>(&m_parsedAhead);
    }
    virtual Checker checker() const = 0;
    /// The files that the model refers to. Asked at each check.
    virtual QStringList dependencies() const { return {}; }
    /// Reads the files of dependencies() again, before surroundingsChanged() is sent.
    virtual void rereadSurroundings() {}

private:
    friend class EditCommand;
    void change(const Edits& edits);
    void check(Job& job);
    void takeChecked(Problems problems);
    void publishProblems();
    void noticeSurroundings();

    DocumentSetup m_setup;
    QUndoStack m_undoStack;
    std::any m_parsedAhead;
    Problems m_checked;
    Problems m_findings;
    Problems m_problems;
    bool m_problemsAreCurrent = false;
    JobGroup m_jobs;
    LiveJob m_check;
};

} // namespace triptych
