#include "app/dialogs.h"

#include "core/i18n.h"

#include <adwaita.h>

typedef struct {
    GtkWidget *widget;
    LabFileChosen chosen; /* for opening */
    GBytes *contents;     /* for saving */
} Request;

static GtkWindow *window_of(gpointer widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

void lab_show_error(gpointer widget, const char *heading, const char *message)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(widget), heading, message);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void lab_show_toast(gpointer widget, const char *text)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
    g_autofree char *markup = g_markup_escape_text(text, -1);
    if (overlay)
        adw_toast_overlay_add_toast(
            ADW_TOAST_OVERLAY(overlay),
            g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", 3, NULL));
}

char *lab_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}

static void on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) widget = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = lab_file_name(G_FILE(file));
    g_autofree char *news = g_strdup_printf(_("Saved “%s”"), name);
    if (g_file_replace_contents_finish(G_FILE(file), result, NULL, &error))
        lab_show_toast(widget, news);
    else
        lab_show_error(widget, _("Cannot Save the File"), error->message);
    g_application_release(g_application_get_default());
}

static void on_response(GtkFileChooserNative *dialog, int response, Request *request)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    if (file && request->chosen) {
        request->chosen(request->widget, file);
    } else if (file) {
        /* Closing the window must not cut the file short. */
        g_application_hold(g_application_get_default());
        g_file_replace_contents_bytes_async(file, request->contents, NULL, FALSE,
                                            G_FILE_CREATE_NONE, NULL, on_saved,
                                            g_object_ref(request->widget));
    }
    g_bytes_unref(request->contents);
    g_free(request);
    g_object_unref(dialog);
}

static void ask(Request request, const char *title, const char *suggested_name)
{
    const GtkFileChooserAction action =
        request.chosen ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SAVE;
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, window_of(request.widget), action, NULL, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response),
                     g_memdup2(&request, sizeof request));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void lab_choose_file_to_open(gpointer widget, const char *title, LabFileChosen chosen)
{
    ask((Request){.widget = widget, .chosen = chosen}, title, NULL);
}

void lab_save_as(gpointer widget, const char *title, const char *suggested_name, GBytes *contents)
{
    ask((Request){.widget = widget, .contents = contents}, title, suggested_name);
}
