#pragma once

#include "editor/colorban/solving/live_solver.h"
#include "editor/shell/look/theme.h"

#include <QWidget>

class QLabel;

namespace triptych::colorban {

/// Says above the canvas whether the map can be won. Each action has a button there while it is enabled, after the
/// other `buttons`.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    VerdictBadge(const LiveSolver& solver, const QList<QAction*>& actions, QWidget* buttons, QWidget* below);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    /// Gives the verdict the room that it needs: first the figures go, and then the buttons' words.
    void makeRoom();
    void say(const QString& iconName, Tone tone, const QString& text, const QString& detail = {});

    const LiveSolver& m_solver;
    QLabel* m_text;
    QLabel* m_figures;
    QWidget* m_buttons;
    QString m_icon;
    Tone m_tone = Tone::Quiet;
};

} // namespace triptych::colorban
