#include "core/colorban/levels/solution_figures.h"

#include "core/text/tr.h"

namespace triptych::colorban {

SolutionFigures figuresOf(const Play& play) {
    const Counts counts = play.counts();
    SolutionFigures figures{counts.moves, counts.interactions, 0, counts.interactions > 0 ? counts.changes + 1 : 0};
    bool pushedBefore = false;
    for (size_t index = 0; index < play.moves().size(); ++index) {
        const bool pushes = play.stepsOfMove(index).size() > 1;
        const bool goesOn = pushedBefore && play.moves()[index] == play.moves()[index - 1];
        figures.boxLines += pushes && !goesOn ? 1 : 0;
        pushedBefore = pushes;
    }
    return figures;
}

SolutionFigures figuresOf(const Board& board, const Game& game, std::span<const Move> moves) {
    Play play(board, game);
    play.replay(moves);
    return figuresOf(play);
}

QString figuresText(const SolutionFigures& figures) {
    return QStringList{Tr::tr("%n move(s)", nullptr, figures.moves), Tr::tr("%n push(es)", nullptr, figures.pushes),
                       Tr::tr("%n box line(s)", nullptr, figures.boxLines),
                       Tr::tr("%n box change(s)", nullptr, figures.boxChanges)}
        .join(" · ");
}

QString shortFiguresText(const SolutionFigures& figures) {
    return QString("%1/%2/%3/%4").arg(figures.moves).arg(figures.pushes).arg(figures.boxLines).arg(figures.boxChanges);
}

QStringList figureHeadings(Words words) {
    return {Tr::tr("Moves"), words.say(Tr::tr("Interactions"), Tr::tr("Pushes")), Tr::tr("Box lines"),
            Tr::tr("Box changes")};
}

} // namespace triptych::colorban
