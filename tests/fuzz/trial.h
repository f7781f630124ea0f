#pragma once

#include "core/text/problem.h"
#include "core/text/text.h"
#include "tests/fuzz/targets.h"

#include <QStringList>
#include <random>

namespace triptych::fuzz {

/// One input on its way through a parser, and the promises that it has shown to be broken.
class Trial {
public:
    explicit Trial(Text text);

    const Text& text() const { return m_text; }
    const Outcome& outcome() const { return m_outcome; }

    /// A choice that the input alone decides, so that a failure can be replayed.
    int below(qsizetype end) { return static_cast<int>(m_random() % static_cast<size_t>(end)); }
    /// An edit as typing makes them: a few bytes give way to some from elsewhere in the text.
    Edits typing();

    /// Notes that the parser took nothing from the input.
    void refuse() { m_outcome.isRefused = true; }
    bool expect(bool kept, const char* promise);
    /// The edited text, if the edits lie apart and within it, and can be undone.
    std::optional<Text> apply(const Edits& edits);
    /// Each must lie within the text, and a few of their fixes are tried.
    void inspect(const Problems& problems);

private:
    Span anySpan(qsizetype longest);

    Text m_text;
    std::mt19937 m_random;
    Outcome m_outcome;
};

void tryTable(Trial& trial);
void tryConfig(Trial& trial);
void tryGamion(Trial& trial);
void tryScene(Trial& trial);
void trySceneList(Trial& trial);
void tryMesh(Trial& trial);
void tryZip(Trial& trial);
void tryCourse(Trial& trial);
void tryProgress(Trial& trial);
void tryImport(Trial& trial);
void tryPaste(Trial& trial);

} // namespace triptych::fuzz
