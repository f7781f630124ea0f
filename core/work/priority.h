#pragma once

namespace triptych {

/// How urgent a job is. The scheduler gives out the cores in this order.
enum class Priority {
    /// The user is waiting for it, as for a save. It starts at once, and is never paused.
    Awaited,
    /// It keeps a view up to date, as a check or a thumbnail does. It does not start while its tab is hidden, and once
    /// it has started it is never paused.
    Display,
    /// A long search that the editor starts by itself. It pauses while its tab is hidden, and then it may be made to
    /// give up its memory and to begin again later.
    Search,
    /// Long work that the user has ordered, such as solving all maps. It ranks with the searches, and while its tab is
    /// hidden it goes on with the cores that are left over.
    Batch,
};

} // namespace triptych
