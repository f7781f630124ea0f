#pragma once

#include <QStringList>
#include <QTimer>

namespace triptych::test {

/// Answers the next modal dialogs, in order, for as long as it lives. For a message an answer is a button's text, with
/// no &; for a file dialog, a path; for a list, an item. "Cancel" cancels any.
class DialogAnswer {
public:
    explicit DialogAnswer(QStringList answers);

    /// The text of each message that came up, and the title of each other dialog.
    const QStringList& seen() const { return m_seen; }

private:
    void look();

    QStringList m_answers;
    QStringList m_seen;
    QTimer m_timer;
};

} // namespace triptych::test
