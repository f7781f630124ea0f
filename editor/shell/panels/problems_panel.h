#pragma once

#include "editor/shell/document/document.h"
#include "editor/shell/look/banner.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace triptych {

class ProblemsModel;

/// Returns what to say of a document whose list of problems is empty, which depends on whether all have looked yet.
QString wordsForNoProblems(const Document& document);

/// The document's problems. A row jumps to its place, and offers its fixes.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);

    /// Chooses the next problem if `by` is 1, or the one before if it is -1, and wraps round at the ends.
    void step(int by);

signals:
    void chosen(const triptych::Problem& problem);
    /// The user wants to mend bytes that are not UTF-8.
    void reopenRequested();

private:
    void refresh();
    void choose(int row);
    std::vector<Banner::Choice> offersAt(int row);
    void showOffers();
    void showMenu(QPoint at);

    Document& m_document;
    ProblemsModel* m_model;
    QTreeView* m_list;
    QLabel* m_allClear;
    Banner* m_offers;
};

} // namespace triptych
