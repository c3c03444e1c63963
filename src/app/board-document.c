#include "app/board-document.h"

#include "app/board-saver.h"
#include "app/dialogs.h"
#include "app/recent-boards.h"
#include "app/sample-boards.h"
#include "core/i18n.h"

enum {
    BLANK_ROWS = 10,
    BLANK_COLUMNS = 11
};

/* What is to take the board's place. With no source it is the closing of the window. */
typedef struct {
    LabBoardSource *source;
    gboolean is_sample;
    gboolean is_whole; /* though it has no file */
    LabBoard *board;
    char *notice;
} Next;

static void next_free(Next *next)
{
    g_clear_pointer(&next->source, lab_board_source_free);
    g_free(next->board);
    g_free(next->notice);
    g_free(next);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Next, next_free)

struct _LabBoardDocument {
    GObject parent;
    GtkWidget *page;
    LabEditor *editor;
    LabBoardSource *source;
    char *notice;
    gboolean modified, blank;
    guint logout_cookie;

    const Next *awaited; /* a slow file must not replace one that was chosen after it */
    Next *held;          /* until the question is answered and the save is done */
    gboolean asking, saving, save_again;
    gboolean saving_earlier; /* a lab has taken the place of the board that is being saved */
};

G_DEFINE_FINAL_TYPE(LabBoardDocument, lab_board_document, G_TYPE_OBJECT)

static guint opened, edited, changed;

static GtkWindow *window_of(LabBoardDocument *self)
{
    return GTK_WINDOW(gtk_widget_get_root(self->page));
}

static void set_modified(LabBoardDocument *self, gboolean modified)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    if (modified && !self->modified)
        self->logout_cookie =
            gtk_application_inhibit(application, window_of(self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                    _("A board has unsaved changes"));
    else if (!modified && self->modified && self->logout_cookie)
        gtk_application_uninhibit(application, self->logout_cookie);
    self->modified = modified;
}

static void announce(LabBoardDocument *self, guint signal)
{
    set_modified(self, lab_editor_is_modified(self->editor));
    if (signal != changed)
        g_signal_emit(self, signal, 0);
    g_signal_emit(self, changed, 0);
}

static void set_source(LabBoardDocument *self, LabBoardSource *source)
{
    g_clear_pointer(&self->source, lab_board_source_free);
    self->source = source;
    if (source->file)
        lab_recent_boards_add(source->file);
}

static void go_on_to(LabBoardDocument *self, Next *taken)
{
    g_autoptr(Next) next = taken;
    if (!next->source) {
        set_modified(self, FALSE);
        gtk_window_destroy(window_of(self));
        return;
    }
    g_autoptr(LabEditor) earlier G_GNUC_UNUSED = self->editor;
    self->blank = !next->source->file && !next->is_whole;
    if (next->is_sample)
        g_clear_object(&next->source->file);
    set_source(self, g_steal_pointer(&next->source));
    self->editor = lab_editor_new(g_steal_pointer(&next->board));
    g_free(self->notice);
    self->notice = g_steal_pointer(&next->notice);
    announce(self, opened);
}

static void on_answer(gpointer document, LabAnswer answer)
{
    LabBoardDocument *self = document;
    self->asking = FALSE;
    if (answer == LAB_ANSWER_SAFE)
        lab_board_document_save(self, FALSE);
    else if (answer == LAB_ANSWER_RISKY)
        go_on_to(self, g_steal_pointer(&self->held));
    else
        g_clear_pointer(&self->held, next_free);
}

/* Every way to lose the board leads through here. */
static void leave_for(LabBoardDocument *self, Next *next)
{
    self->awaited = NULL;
    g_clear_pointer(&self->held, next_free);
    self->held = next;
    if (self->asking || self->saving)
        return;
    if (!self->modified) {
        go_on_to(self, g_steal_pointer(&self->held));
        return;
    }
    g_autofree char *message = g_strdup_printf(
        _("The board “%s” has changes that are lost unless you save them."), self->source->name);
    self->asking = TRUE;
    lab_ask(self->page,
            &(LabPrompt){_("Save the Changes?"), message, _("_Discard"),
                         self->source->file ? _("_Save") : _("_Save As…"), NULL},
            on_answer, self);
}

static void on_saved(gpointer document, LabBoard *board, LabBoardSource *source)
{
    LabBoardDocument *self = document;
    g_autoptr(Next) next = g_steal_pointer(&self->held);
    const gboolean again = self->save_again, was_earlier = self->saving_earlier;
    self->saving = self->save_again = self->saving_earlier = FALSE;
    if (!board)
        return;

    if (was_earlier) {
        g_free(board);
        lab_board_source_free(source);
    } else {
        lab_editor_set_saved(self->editor, board);
        set_source(self, source);
        g_clear_pointer(&self->notice, g_free);
        announce(self, changed);
    }
    if (again && self->modified)
        lab_board_document_save(self, FALSE);
    /* What was read before the save may be the very file that was saved. */
    if (next && next->source && next->source->file && !next->is_sample)
        lab_board_document_open(self, next->source->file, NULL);
    else if (next)
        leave_for(self, g_steal_pointer(&next));
}

void lab_board_document_save(LabBoardDocument *self, gboolean choose)
{
    self->save_again = self->saving && !choose;
    if (self->saving)
        return;
    self->saving = TRUE;
    lab_save_board(self->page, lab_editor_board(self->editor), self->source, choose, on_saved,
                   self);
}

gboolean lab_board_document_may_close(LabBoardDocument *self)
{
    if (!self->modified && !self->saving)
        return TRUE;
    leave_for(self, g_new0(Next, 1));
    return FALSE;
}

static Next *next_new(GFile *file, const char *title)
{
    g_autofree char *name = title ? g_strdup(title) : lab_file_name(file);
    Next *next = g_new0(Next, 1);
    next->source = lab_board_source_new(name, file);
    next->is_sample = title != NULL;
    return next;
}

static void load(GTask *task, gpointer page G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    Next *next = data;
    GError *error = NULL;
    next->board = lab_board_source_load(next->source, &next->notice, &error);
    next->is_sample |= next->board && lab_is_shipped_sample(next->source->file, next->source->text);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_loaded(GObject *page, GAsyncResult *result, gpointer document)
{
    LabBoardDocument *self = document;
    g_autoptr(Next) next = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    if (!gtk_widget_get_root(GTK_WIDGET(page)) || next != self->awaited)
        return;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        leave_for(self, g_steal_pointer(&next));
    else
        lab_show_error(page, _("Cannot Open the Board"), error->message);
}

void lab_board_document_open(LabBoardDocument *self, GFile *file, const char *title)
{
    g_autoptr(GTask) task = g_task_new(self->page, NULL, on_loaded, self);
    Next *next = next_new(file, title);
    self->awaited = next;
    g_task_set_task_data(task, next, NULL);
    g_task_run_in_thread(task, load);
}

void lab_board_document_open_blank(LabBoardDocument *self)
{
    Next *next = next_new(NULL, _("Untitled"));
    next->board = lab_board_new(BLANK_ROWS, BLANK_COLUMNS);
    leave_for(self, next);
}

void lab_board_document_replace(LabBoardDocument *self, const LabBoard *board, const char *name)
{
    Next *next = next_new(NULL, name);

    next->board = lab_board_copy(board);
    next->is_whole = TRUE;
    self->awaited = NULL;
    self->saving_earlier = self->saving;
    go_on_to(self, next);
}

LabBoardDocument *lab_board_document_new(GtkWidget *page, GFile *sample, const char *title)
{
    LabBoardDocument *self = g_object_new(LAB_TYPE_BOARD_DOCUMENT, NULL);
    Next *next = next_new(sample, title);
    next->board = lab_board_source_load(next->source, &next->notice, NULL);
    g_assert(next->board);
    self->page = page;
    go_on_to(self, next);
    return self;
}

LabEditor *lab_board_document_editor(LabBoardDocument *self)
{
    return self->editor;
}

void lab_board_document_edited(LabBoardDocument *self, const char *notice)
{
    /* A notice that went away in the middle of a stroke would move the board under the pointer. */
    if (notice) {
        g_free(self->notice);
        self->notice = *notice ? g_strdup(notice) : NULL;
    }
    announce(self, edited);
}

const LabBoard *lab_board_document_board(LabBoardDocument *self)
{
    return lab_editor_board(self->editor);
}

const char *lab_board_document_name(LabBoardDocument *self)
{
    return self->source->name;
}

const char *lab_board_document_notice(LabBoardDocument *self)
{
    return self->notice;
}

gboolean lab_board_document_is_modified(LabBoardDocument *self)
{
    return self->modified;
}

gboolean lab_board_document_is_blank(LabBoardDocument *self)
{
    return self->blank;
}

static void finalize(GObject *object)
{
    LabBoardDocument *self = LAB_BOARD_DOCUMENT(object);
    lab_editor_free(self->editor);
    lab_board_source_free(self->source);
    g_clear_pointer(&self->held, next_free);
    g_free(self->notice);
    G_OBJECT_CLASS(lab_board_document_parent_class)->finalize(object);
}

static guint new_signal(const char *name)
{
    return g_signal_new(name, LAB_TYPE_BOARD_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

static void lab_board_document_class_init(LabBoardDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    opened = new_signal("opened");
    edited = new_signal("edited");
    changed = new_signal("changed");
}

static void lab_board_document_init(LabBoardDocument *self G_GNUC_UNUSED)
{
}
