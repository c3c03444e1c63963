#include "app/colour-button.h"

#include "core/i18n.h"
#include "draw/canvas.h"
#include "experiments/draws/colours.h"

enum {
    COLUMNS = 4,
    SMALL_SWATCH = 18,
    LARGE_SWATCH = 26
};

struct _LabColourButton {
    AdwBin parent;
    GtkMenuButton *button;
    GtkWidget *swatch;
    LabColour colour;
};

G_DEFINE_FINAL_TYPE(LabColourButton, lab_colour_button, ADW_TYPE_BIN)

static guint chosen;

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        gpointer colour)
{
    LabCanvas canvas = {.cr = cr};

    lab_canvas_sphere(&canvas, width / 2.0, height / 2.0, MIN(width, height) / 2.0,
                      *(const LabColour *)colour);
}

static GtkWidget *new_swatch(const LabColour *colour, int size)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (gpointer)colour, NULL);
    return swatch;
}

static void on_choice(LabColourButton *self, GObject *choice)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen, 0, g_object_get_data(choice, "word"));
}

static GtkWidget *new_choice(LabColourButton *self, const LabNamedColour *named)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

    gtk_box_append(GTK_BOX(box), new_swatch(&named->colour, LARGE_SWATCH));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", _(named->word), "css-classes",
                                (const char *[]){"caption", NULL}, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(named->word), -1);
    g_object_set_data(G_OBJECT(choice), "word", (gpointer)named->word);
    g_signal_connect_swapped(choice, "clicked", G_CALLBACK(on_choice), self);
    return choice;
}

static void make_popover(GtkMenuButton *button, gpointer self)
{
    if (gtk_menu_button_get_popover(button))
        return;

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4, NULL);
    GtkWidget *automatic = gtk_button_new_with_label(_("Automatic"));

    for (int i = 0; i < LAB_NAMED_COLOURS; i++)
        gtk_grid_attach(grid, new_choice(self, &lab_named_colours[i]), i % COLUMNS, i / COLUMNS, 1,
                        1);
    gtk_widget_set_tooltip_text(automatic, _("The Colour That the Label Names, or a Free One"));
    g_signal_connect_swapped(automatic, "clicked", G_CALLBACK(on_choice), self);
    gtk_grid_attach(grid, automatic, 0, LAB_NAMED_COLOURS / COLUMNS, COLUMNS, 1);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

void lab_colour_button_set_colour(LabColourButton *self, LabColour colour)
{
    g_autofree char *word = lab_colour_spell(colour);

    self->colour = colour;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(word), -1);
    gtk_widget_queue_draw(self->swatch);
}

void lab_colour_button_set_name(LabColourButton *self, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

static void lab_colour_button_class_init(LabColourButtonClass *class G_GNUC_UNUSED)
{
    chosen = g_signal_new("chosen", LAB_TYPE_COLOUR_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void lab_colour_button_init(LabColourButton *self)
{
    self->swatch = new_swatch(&self->colour, SMALL_SWATCH);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->swatch, "has-frame", FALSE,
                                "tooltip-text", _("Choose a Colour"), NULL);
    gtk_menu_button_set_create_popup_func(self->button, make_popover, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
