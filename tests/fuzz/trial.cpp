#include "tests/fuzz/trial.h"

namespace triptych::fuzz {

Trial::Trial(Text text) : m_text(std::move(text)), m_random(qChecksum(m_text.bytes())) {}

Span Trial::anySpan(qsizetype longest) {
    const qsizetype begin = below(m_text.size() + 1);
    return {begin, std::min(begin + below(longest + 1), m_text.size())};
}

Edits Trial::typing() {
    return {{anySpan(4), m_text.slice(anySpan(12))}};
}

bool Trial::expect(bool kept, const char* promise) {
    if (!kept)
        m_outcome.broken << promise;
    return kept;
}

std::optional<Text> Trial::apply(const Edits& edits) {
    qsizetype done = 0;
    for (const Edit& edit : sorted(edits)) {
        if (!expect(done <= edit.span.begin && edit.span.size() >= 0 && edit.span.end <= m_text.size(),
                    "edits lie apart, and within the text"))
            return std::nullopt;
        done = edit.span.end;
    }
    Text edited = m_text.edited(edits);
    expect(edited.edited(m_text.inverse(edits)).bytes() == m_text.bytes(), "undo gives the same bytes");
    return edited;
}

void Trial::inspect(const Problems& problems) {
    for (const Problem& problem : problems) {
        expect(0 <= problem.span.begin && problem.span.size() >= 0 && problem.span.end <= m_text.size(),
               "a problem lies within the text");
    }
    for (size_t tries = std::min<size_t>(problems.size(), 4); tries > 0; --tries) {
        for (const Fix& fix : problems[below(std::ssize(problems))].fixes)
            apply(fix.edits());
    }
}

} // namespace triptych::fuzz
