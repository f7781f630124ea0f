#include "editor/commands/interruption.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace triptych::cli {
namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

Interruption::Interruption() : m_earlierHandler(std::signal(SIGINT, noteInterruption)) {}

Interruption::~Interruption() {
    std::signal(SIGINT, m_earlierHandler);
    interrupted = false;
}

bool Interruption::hasCome() {
    return interrupted;
}

void remark(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

} // namespace triptych::cli
