/* The latest game is acted out: the pick, the host's doors, the decision and the prize. */
#include "experiments/monty-hall/monty-hall.h"

#include "core/i18n.h"
#include "draw/wall.h"
#include "experiments/monty-hall/game.h"
#include "experiments/monty-hall/studio.h"
#include "experiments/monty-hall/why.h"

/* When each act begins and ends, as parts of the flight. */
#define PICK 0.08
#define HOST_BEGINS 0.25
#define HOST_ENDS 0.5
#define DECISION 0.62
#define REVEAL 0.8

static LabText tell_news(const LabStudio *studio, double flight)
{
    if (flight >= 1)
        return lab_text("%s", studio->final == studio->car ? _("The car!") : _("A goat"));
    if (flight >= DECISION)
        return lab_text(studio->final == studio->picked ? _("Stay with door %d")
                                                        : _("Switch to door %d"),
                        studio->final + 1);
    if (flight >= HOST_BEGINS)
        return lab_text(
            "%s", ngettext("The host shows a goat", "The host shows goats", studio->doors - 2));
    return flight >= PICK ? lab_text(_("Pick door %d"), studio->picked + 1) : (LabText){""};
}

static void draw_latest(const LabSet *set, const LabRecord *record, double flight)
{
    const LabMontyHall *hall = (const LabMontyHall *)set->model;
    const LabShow *show = (const LabShow *)record;
    const LabStudio studio = {
        .doors = hall->doors,
        .car = show->car,
        .picked = flight >= PICK ? show->picked : LAB_NO_DOOR,
        .offered = show->offered,
        .final = flight < DECISION ? LAB_NO_DOOR
                 : hall->stays     ? show->picked
                                   : show->offered,
        .lit = LAB_NO_DOOR,
        .opening = CLAMP((flight - HOST_BEGINS) / (HOST_ENDS - HOST_BEGINS), 0, 1),
        .revealing = CLAMP((flight - REVEAL) / (1 - REVEAL), 0, 1),
    };
    lab_studio_draw(&studio, set->canvas,
                    lab_wall_draw_news(set, record, tell_news(&studio, flight).text));
}

static void draw_at_rest(const LabSet *set)
{
    const LabStudio studio = lab_studio_shut(((const LabMontyHall *)set->model)->doors);
    lab_studio_draw(&studio, set->canvas, lab_wall_draw_news(set, NULL, _("Where is the car?")));
}

static double step_seconds(const LabModel *model G_GNUC_UNUSED)
{
    return 4;
}

const LabScene lab_monty_hall_scene = {
    .experiment = &lab_monty_hall_experiment,
    .icon = "lab-monty-hall-symbolic",
    .is_puzzle = TRUE,
    .kept = LAB_WALL_MARKS,
    .animated_run = 10000,
    .usual_rate = 1,
    .top_rate = 1000,
    .crowd = lab_wall_crowd,
    .step_seconds = step_seconds,
    .arrange = lab_wall_arrange_marks,
    .draw_at_rest = draw_at_rest,
    .draw_trial = lab_wall_draw_mark,
    .draw_latest = draw_latest,
    .draw_why = lab_monty_hall_draw_why,
    .explain = lab_monty_hall_explain,
    .why_ignores_trials = TRUE,
    .game = &lab_monty_hall_game,
};
