#include "app/exact-laws.h"

typedef struct {
    LabModel *model;
    gboolean wants_fair;
    LabLaw *own, *fair;
} Work;

static void free_work(gpointer data)
{
    Work *work = data;
    lab_model_unref(work->model);
    g_clear_pointer(&work->own, lab_law_unref);
    g_clear_pointer(&work->fair, lab_law_unref);
    g_free(work);
}

static void work_out(GTask *task, gpointer owner G_GNUC_UNUSED, gpointer data,
                     GCancellable *cancellable)
{
    Work *work = data;
    const LabExperiment *experiment = work->model->experiment;
    if (!g_cancellable_is_cancelled(cancellable))
        work->own = experiment->exact(work->model);
    if (!g_cancellable_is_cancelled(cancellable) && work->wants_fair)
        work->fair = experiment->exact_if_fair(work->model);
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *owner, GAsyncResult *result, gpointer data)
{
    LabExactLaws *laws = data;
    Work *work = g_task_get_task_data(G_TASK(result));
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    laws->own = g_steal_pointer(&work->own);
    laws->fair = g_steal_pointer(&work->fair);
    laws->on_ready(owner);
}

void lab_exact_laws_work_out(LabExactLaws *laws, LabModel *model)
{
    Work *work = g_new0(Work, 1);
    work->model = lab_model_ref(model);
    work->wants_fair = model->is_unfair || model->is_secret;
    lab_exact_laws_clear(laws);
    laws->pending = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(laws->owner, laws->pending, on_done, laws);
    g_task_set_task_data(task, work, free_work);
    g_task_run_in_thread(task, work_out);
}

void lab_exact_laws_clear(LabExactLaws *laws)
{
    g_cancellable_cancel(laws->pending);
    g_clear_object(&laws->pending);
    g_clear_pointer(&laws->own, lab_law_unref);
    g_clear_pointer(&laws->fair, lab_law_unref);
}
