#pragma once

#include <QString>

namespace triptych::cli {

/// While one of these lives, the first Ctrl+C does not end the program, so that a command can stop with what it has. A
/// second one does.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    /// Tells whether Ctrl+C has been pressed. Any thread may ask.
    static bool hasCome();

private:
    void (*m_earlierHandler)(int);
};

/// Prints a line on standard error at once, while a command is still at work.
void remark(const QString& line);

} // namespace triptych::cli
