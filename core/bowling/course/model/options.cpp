#include "core/bowling/course/model/options.h"

#include "core/bowling/course/model/option_makers.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

using namespace makers;
using Type = OptionSpec::Type;

Option<Part> colourOption() {
    return plain<&Part::colour>("colour", Type::Colour, Tr::tr("Colour"), Tr::tr("Daylight is painted over it."));
}

Option<Part> thicknessOption() {
    return number<&Part::thickness>("thickness", Tr::tr("Thickness"), Tr::tr("How far the underside is from the top."),
                                    0.05, 1000, 0.25);
}

Options<Part> trackOptions() {
    return {choice<&Part::profile>("profile", Tr::tr("Profile"), Tr::tr("The shape of the track from side to side."),
                                   {"flat", "guttered", "half-pipe"},
                                   {Tr::tr("Flat"), Tr::tr("Guttered"), Tr::tr("Half-pipe")}),
            number<&Part::width>("width", Tr::tr("Width"), Tr::tr("The width wherever a point has none of its own."),
                                 0.1, 500, 0.5),
            number<&Part::rails>("rails", Tr::tr("Rails"), Tr::tr("The height of the rails. With 0 there are none."), 0,
                                 100, 0.25),
            thicknessOption(),
            plain<&Part::autoBank>("autoBank", Type::Flag, Tr::tr("Bank the bends"),
                                   Tr::tr("Raise the outside of each bend whose point has no bank of its own.")),
            plain<&Part::closed>("closed", Type::Flag, Tr::tr("Join the ends"),
                                 Tr::tr("Lead the track from its last point back to its first.")),
            onlyIf([](const Part& part) { return !part.closed; },
                   number<&Part::deck>("deck", Tr::tr("Deck"),
                                       Tr::tr("The length of a level deck for the pins, after the last point."), 0, 500,
                                       0.5)),
            colourOption(),
            choice<&Part::stripes>("stripes", Tr::tr("Stripes"),
                                   Tr::tr("Stripes show the track's shape and the speed."),
                                   {"none", "along", "across", "checks"},
                                   {Tr::tr("None"), Tr::tr("Along"), Tr::tr("Across"), Tr::tr("Checks")}),
            onlyIf([](const Part& part) { return part.stripes != Part::Stripes::None; },
                   plain<&Part::stripeColour>("stripeColour", Type::Colour, Tr::tr("Stripe colour"),
                                              Tr::tr("The colour of every second stripe."))),
            plain<&Part::railColour>("railColour", Type::Colour, Tr::tr("Rail colour"),
                                     Tr::tr("The colour of the rails, the sides and the underside."))};
}

Options<Part> placeOptions() {
    Option<Part> place = plain<&Part::at>("at", Type::Place, Tr::tr("Place"), Tr::tr("Where the part is."));
    place.get = [](const Part& part) { return part.stands ? OptionValue(Vec2(part.at)) : OptionValue(part.at); };
    place.set = [](Part& part, const OptionValue& value) {
        assign(part.at, value);
        part.stands = std::holds_alternative<Vec2>(value);
    };
    return {place, number<&Part::below>("below", {}, {}, -kFarthestPlace, kFarthestPlace, 1)};
}

Options<Part> turnOptions() {
    return {
        number<&Part::turn>("turn", Tr::tr("Heading"), Tr::tr("Degrees to the left, seen from above."), -360, 360, 15),
        number<&Part::tilt>("tilt", Tr::tr("Tilt"), Tr::tr("Degrees by which the far end is raised."), -360, 360, 5),
        number<&Part::lean>("lean", Tr::tr("Lean"), Tr::tr("Degrees by which it leans to the right."), -360, 360, 5)};
}

Options<Part> shapeOptions(PartKind kind) {
    Options<Part> options{option<&Part::size>({"size", Type::Vector, Tr::tr("Size"),
                                               Tr::tr("The width, the length and the height."), 0.01, kFarthestPlace}),
                          colourOption()};
    if (kind == PartKind::Ramp)
        options.push_back(plain<&Part::curved>("curved", Type::Flag, Tr::tr("Curved"),
                                               Tr::tr("Start level, so that the ball meets no edge.")));
    if (kind == PartKind::Bowl)
        options.push_back(number<&Part::hole>(
            "hole", Tr::tr("Hole"), Tr::tr("The share of the width that is open at the bottom."), 0, 0.9, 0.05));
    return options;
}

Options<Part> modelOptions() {
    return {plain<&Part::file>("file", Type::File, Tr::tr("File"),
                               Tr::tr("A mesh or a model, which is read again whenever it changes.")),
            choice<&Part::up>("up", Tr::tr("Up axis"), Tr::tr("Which axis points up in the file."), {"usual", "y", "z"},
                              {Tr::tr("The format's usual one"), "Y", "Z"}),
            number<&Part::scale>("scale", Tr::tr("Scale"), Tr::tr("Each length in the file is multiplied by this."),
                                 0.001, 1000, 0.1),
            plain<&Part::daylight>("daylight", Type::Flag, Tr::tr("Paint daylight"),
                                   Tr::tr("Shade the faces, since the game has no lights."))};
}

Options<Part> rackOptions() {
    return {choice<&Part::pattern>("pattern", Tr::tr("Pattern"), Tr::tr("How the pins are set out."),
                                   {"triangle", "line", "circle"},
                                   {Tr::tr("Triangle"), Tr::tr("Line"), Tr::tr("Circle")}),
            onlyIf([](const Part& part) { return part.pattern == Part::Pattern::Triangle; },
                   whole<&Part::rows>("rows", Tr::tr("Rows"), Tr::tr("Four rows make ten pins."), 1, 40)),
            onlyIf([](const Part& part) { return part.pattern != Part::Pattern::Triangle; },
                   whole<&Part::pins>("pins", Tr::tr("Pins"), Tr::tr("How many pins a rack has."), 1, 500)),
            number<&Part::spacing>("spacing", Tr::tr("Gap"), Tr::tr("The room between neighbours."), 0, 100, 0.1),
            number<&Part::facing>("facing", Tr::tr("Heading"), Tr::tr("Degrees to the left, seen from above."), -360,
                                  360, 15)};
}

Options<Part> bodyOptions() {
    return {number<&Part::radius>("radius", Tr::tr("Radius"), Tr::tr("The size of the sphere that it collides as."),
                                  0.01, 1000, 0.1),
            number<&Part::mass>("mass", Tr::tr("Mass"), Tr::tr("A heavy ball drives through light pins."), 0.00001,
                                100'000, 0.5),
            onlyIf([](const Part& part) { return part.file.isEmpty(); }, colourOption()),
            plain<&Part::file>("file", Type::File, Tr::tr("Mesh"), Tr::tr("A mesh to draw in place of a sphere."))};
}

Options<Part> useOptions() {
    return {choice<&Part::use>("use", Tr::tr("Used for"),
                               Tr::tr("Whether the game draws it, and whether balls hit it."),
                               {"both", "show", "collision"},
                               {Tr::tr("Show and collision"), Tr::tr("Show only"), Tr::tr("Collision only")}),
            onlyIf([](const Part& part) { return part.use != Part::Use::Show && part.kind != PartKind::Model; },
                   plain<&Part::coarse>("coarse", Type::Flag, Tr::tr("Coarse collision"),
                                        Tr::tr("Collide with fewer faces, which is faster and less smooth.")))};
}

Options<Part> copyOptions() {
    Option<Part> centre = plain<&Part::centre>("centre", Type::Pair, Tr::tr("Centre"),
                                               Tr::tr("Where the mirror stands, and the middle of the circle."));
    centre.get = [](const Part& part) { return OptionValue(Vec2(part.centre)); };
    centre.applies = [](const Part& part) {
        return part.repeat == Part::Repeat::Circle || part.mirror == Part::Mirror::X || part.mirror == Part::Mirror::Y;
    };
    return {choice<&Part::mirror>("mirror", Tr::tr("Mirror"), Tr::tr("Add a mirror image that follows each change."),
                                  {"none", "x", "y", "track"},
                                  {Tr::tr("None"), Tr::tr("Left and right"), Tr::tr("Front and back"),
                                   Tr::tr("Across the nearest track")}),
            choice<&Part::repeat>(
                "repeat", Tr::tr("Repeat"), Tr::tr("Add copies that follow each change."),
                {"none", "line", "circle", "track"},
                {Tr::tr("None"), Tr::tr("Along a line"), Tr::tr("Round a circle"), Tr::tr("Along the nearest track")}),
            onlyIf([](const Part& part) { return part.repeat != Part::Repeat::None; },
                   whole<&Part::copies>("count", Tr::tr("Count"), Tr::tr("How many there are, with the first."), 1,
                                        kMostCopies)),
            onlyIf([](const Part& part) { return part.repeat == Part::Repeat::Line; },
                   plain<&Part::step>("step", Type::Vector, Tr::tr("Step"), Tr::tr("From one copy to the next."))),
            centre};
}

std::vector<Options<Part>> sectionsOf(PartKind kind) {
    switch (kind) {
    case PartKind::Track: return {trackOptions(), useOptions(), copyOptions()};
    case PartKind::Platform:
        return {{thicknessOption(), colourOption(),
                 plain<&Part::curved>("curved", Type::Flag, Tr::tr("Curved"),
                                      Tr::tr("Draw a smooth outline through the corners."))},
                useOptions(),
                copyOptions()};
    case PartKind::Model: return {modelOptions(), placeOptions(), turnOptions(), useOptions(), copyOptions()};
    case PartKind::Ball: return {bodyOptions(), placeOptions()};
    case PartKind::Pin: return {bodyOptions(), placeOptions(), copyOptions()};
    case PartKind::Rack: return {rackOptions(), bodyOptions(), placeOptions(), copyOptions()};
    case PartKind::Unknown: return {};
    default: return {shapeOptions(kind), placeOptions(), turnOptions(), useOptions(), copyOptions()};
    }
}

} // namespace

const Options<Course>& courseOptions() {
    static const Options<Course> options{
        plain<&Course::background>("background", Type::Colour, Tr::tr("Background"), Tr::tr("The colour of the sky.")),
        plain<&Course::textColour>("textColour", Type::Colour, Tr::tr("Text"), Tr::tr("The colour of the countdown.")),
        plain<&Course::camera>("camera", Type::Vector, Tr::tr("Camera"), Tr::tr("Where the game's camera stands.")),
        number<&Course::lowerBound>("lowerBound", Tr::tr("Lower bound"),
                                    Tr::tr("The height below which a body is off the field."), -kFarthestPlace,
                                    kFarthestPlace, 1)};
    return options;
}

const Options<Part>& optionsOf(PartKind kind) {
    static const auto tables = [] {
        std::array<Options<Part>, static_cast<size_t>(PartKind::Unknown) + 1> all;
        for (int index = 0; Options<Part> & table : all) {
            table = {plain<&Part::name>("name", Type::Text), plain<&Part::group>("group", Type::Text),
                     plain<&Part::hidden>("hidden", Type::Flag), plain<&Part::locked>("locked", Type::Flag)};
            for (const Options<Part>& section : sectionsOf(static_cast<PartKind>(index++)))
                table.insert(table.end(), section.begin(), section.end());
        }
        return all;
    }();
    return tables[static_cast<size_t>(kind)];
}

const Options<PathPoint>& pointOptionsOf(PartKind kind) {
    static const Options<PathPoint> ofTrack{
        plain<&PathPoint::at>("at", Type::Place, Tr::tr("Place"), Tr::tr("Where the point is.")),
        number<&PathPoint::width>("width", Tr::tr("Width"), Tr::tr("The track's width at this point."), 0.1, 500, 0.5),
        number<&PathPoint::bank>("bank", Tr::tr("Bank"), Tr::tr("Degrees by which the right side is raised."), -90, 90,
                                 5),
        plain<&PathPoint::gap>("gap", Type::Flag, Tr::tr("Gap after this point"),
                               Tr::tr("Leave the track out from here to the next point."))};
    static const Options<PathPoint> ofPlatform{ofTrack.front()};
    return kind == PartKind::Track ? ofTrack : ofPlatform;
}

} // namespace triptych::bowling
