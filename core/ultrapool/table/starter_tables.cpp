#include "core/ultrapool/table/starter_tables.h"

#include "core/text/tr.h"
#include "core/ultrapool/table/table_edits.h"
#include "core/ultrapool/table/table_rules.h"

namespace triptych::ultrapool {
namespace {

Text tableOfRows(const QStringList& rows) {
    return Text(writeTable(*tableRules().fromText(rows.join('\n')), kStandardResolution));
}

} // namespace

std::vector<StarterTable> starterTables() {
    return {
        {Tr::tr("Classic"), starterTable()},
        {Tr::tr("Pinball"), tableOfRows({
                                "PP________gg________PP",
                                "PP__________________PP",
                                "______B________B______",
                                "___1__________________",
                                "__________BB______2___",
                                "_____1____BB____2_____",
                                "___1______BB__________",
                                "__________________2___",
                                "______B________B______",
                                "PP__________________PP",
                                "PP________gg________PP",
                            })},
        {Tr::tr("Three Players"), tableOfRows({
                                      "PP______________PP",
                                      "PP______________PP",
                                      "_______3__3_______",
                                      "__________________",
                                      "__________________",
                                      "________BB________",
                                      "________BB________",
                                      "__________________",
                                      "___1__________2___",
                                      "_____1______2_____",
                                      "__________________",
                                      "__________________",
                                      "________PP________",
                                      "________PP________",
                                  })},
        {Tr::tr("Four Players"), tableOfRows({
                                     "PP____________PP",
                                     "PP____________PP",
                                     "______1_________",
                                     "________1_______",
                                     "________________",
                                     "_____B____B_____",
                                     "_____________2__",
                                     "___4___RR_______",
                                     "_______RR___2___",
                                     "__4_____________",
                                     "_____B____B_____",
                                     "________________",
                                     "_______3________",
                                     "_________3______",
                                     "PP____________PP",
                                     "PP____________PP",
                                 })},
        {Tr::tr("No Balls Yet"), tableOfRows({
                                     "PP________PP________PP",
                                     "PP__________________PP",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "______________________",
                                     "PP__________________PP",
                                     "PP________PP________PP",
                                 })},
    };
}

} // namespace triptych::ultrapool
