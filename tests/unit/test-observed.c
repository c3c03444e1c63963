/* Sheets of real results, as people type and save them. */
#include "support.h"

#include "core/observed.h"
#include "core/table.h"
#include "core/throws-text.h"

typedef struct {
    const char *id, *settings, *text;
    const char *expected; /* "name:counts|name:counts", or part of the message */
} Case;

#define COIN "coins", ""
#define DIE "dice", "notation=d4"
#define TWO_DICE "dice", "notation=2d2"

static const Case readable[] = {
    {COIN, "value,Ann,Group Mean Girls\nH,4,6\nT,5,3\n", "Ann:5 4|Group Mean Girls:3 6"},
    {COIN, "Pair,H,T\nAnn,4,5\nTeam Sum Sisters,6,3\n", "Ann:5 4|Team Sum Sisters:3 6"},
    {COIN, "value,Ann,Bo,Expected number if fair\nH,4,6,5\nT,6,4,5\n", "Ann:6 4|Bo:4 6"},
    {COIN, "Pair,H,T\nAnn,4,6\nBo,6,4\nGroup average,5,5\n", "Ann:6 4|Bo:4 6"},
    {COIN, "Pair,H,T\nAnn,4,5\nMean this week,4.5,4.5\n", "Ann:5 4"},
    {COIN, "value,Ann,Bo,Total,Expected today\nH,4,6,10,10\nT,6,4,10,10\n", "Ann:6 4|Bo:4 6"},
    {COIN, "H\nt\nHEADS\ntail\n", ":2 2"},
    {COIN, "HTTH\nh t t\nHtH", ":5 5"},
    {COIN, "H,T,T\nT,H\n", ":3 2"},
    {COIN, "H,T\nT,T\nH,H\nH,T\n", ":4 4"},
    {COIN, "1\n0\n1\n", ":1 2"},
    {COIN, "Group 1\nH T T\nH H\n", ":2 3"},
    {COIN, "\xEF\xBB\xBFOur coin, on Monday\r\n\r\nResult\r\nH\r\n\r\nT\r\n", ":1 1"},
    {COIN, "1,H\n2,T\n3,T\n", ":2 1"},
    {COIN, "Flip;Ann;Bo\n1;H;T\n2;H;H\n3;H;\n", "Ann:0 3|Bo:1 1"},
    {COIN, "Ann,Bo\nH,T\nH,H\n", "Ann:0 2|Bo:1 1"},
    {COIN, "Name,Result\nAnn,H\nBo,T\nAnn,HT\n", "Ann:1 2|Bo:1 0"},
    {COIN, "Ann,HHT\nBo,TT\n", "Ann:1 2|Bo:2 0"},
    {COIN, "heads,12\ntails,8\n", ":8 12"},
    {COIN, "heads,1\ntails,1\n", ":1 1"},
    {COIN, "Heads: 12\nTails: 8\nTotal: 20\n", ":8 12"},
    {COIN, "heads 12\ntails 8\n", ":8 12"},
    {COIN, "heads,\"5,067\"\ntails,\"4,933\"\n", ":4933 5067"},
    {COIN, "heads;5.067\ntails;4\u202F933\n", ":4933 5067"},
    {COIN, "heads\t5,067\ntails\t12.0\n", ":12 5067"},
    {COIN, "Heads,Tails\n12,8\n3,4\n", ":8 12|:4 3"},
    {COIN, "Pair,H,T,Flips\nAnn,12,8,20\nBo,1,0,1\nTotal,13,8,21\n", "Ann:8 12|Bo:0 1"},
    {COIN, ",heads,tails\n1,12,8\n2,3,4\n", "1:8 12|2:4 3"},
    {COIN, "Group,1,2,3\nheads,1,2,3\ntails,4,5,7\n", "1:4 1|2:5 2|3:7 3"},
    {COIN, "Side,Flips\nheads,3\ntails,4\n", ":4 3"},
    {COIN, "H\nT\nT\nTotal,3\n", ":2 1"},
    {DIE, "1\n4\n4\n2", ":1 1 0 2"},
    {DIE, "Group 1\n1 4 4\n2 3\n", ":1 1 1 2"},
    {DIE, "1 4 4\n2 3\n", ":1 1 1 2"},
    {DIE, "1, 4, 4, 2, 1\n", ":2 1 0 2"},
    {DIE, "3,1,1\n1,4,4\n3,2,2\n", ":3 2 2 2"},
    {DIE, "1,2\n2,2\n3,1\n4,4\n", ":2 2 1 4"},
    {DIE, "4,20\n1,10\n", ":10 0 0 20"},
    {DIE, "value,count\n2,3\n1,4\n2,1\nvalue,count\n4,2\n", ":4 4 0 2"},
    {COIN, "Total,Bo,Ann,value\n3,2,1,heads\n9,5,4,tails\n12,7,5,Total\n", "Bo:5 2|Ann:4 1"},
    {COIN, "Ann,value,Bo\n1,heads,2\n4,tails,5\n", "Ann:4 1|Bo:5 2"},
    {DIE, "count,value\n7,1\n9,2\n", ":7 9 0 0"},
    {DIE, "Roll,Frequency\n1,3\n2,4\n", ":3 4 0 0"},
    {DIE, "Roll,Result\n1,3\n2,4\n3,1\n4,2\n", ":1 1 1 1"},
    {DIE, "Ann,Bo\n1,3\n4,4\n1,2\n", "Ann:2 0 0 1|Bo:0 1 1 1"},
    {DIE, "Year,2024\n,,\n,Face,\"Ann, Bo\",Cy\n,1,5,\n,,,\n,2,-,6\n,5,0,0\nThrown on Monday\n",
     "Ann, Bo:5 0 0 0|Cy:0 6 0 0"},
    {DIE, "Augenzahl;A;B;Summe\n1;1;2;3\n2;3;9;12\nGesamt;4;11;15\n", "A:1 3 0 0|B:2 9 0 0"},
    {DIE, "Valor;A;B;Suma\nTotal;4;11;15\n1;1;2;3\n2;3;9;12\n", "A:1 3 0 0|B:2 9 0 0"},
    {DIE, "Face\tA\tB\tSomme\t%\n1\t1\t2\t3\t20,0\n2\t3\t9\t12\t80,0\nTotaux\t4\t11\t15\n",
     "A:1 3 0 0|B:2 9 0 0"},
    {DIE, "Face,A,B\n1,1,2\n2,3,9\n,4,11\n", "A:1 3 0 0|B:2 9 0 0"},
    {DIE, "Face,Tally,Frequency\n1,|||,3\n2,||,2\n", ":3 2 0 0"},
    {DIE, "Face,1,2\n1,5,6\n2,7,8\n3,1,1\n4,0,2\n", "1:5 7 1 0|2:6 8 1 2"},
    {DIE, ",1,2\n1,5,6\n2,7,8\n3,1,1\n4,0,2\n", "1:5 7 1 0|2:6 8 1 2"},
    {DIE, "Group,1,2,3,4\n1,5,6,7,8\n2,1,2,3,4\n", "1:5 6 7 8|2:1 2 3 4"},
    {DIE, "\t1\t2\t3\t4\tTotal\nAnn\t5\t6\t7\t8\t26\nBo\t1\t\t3\t4\t8\n", "Ann:5 6 7 8|Bo:1 0 3 4"},
    {DIE, "Face,1,2,3,4\nCount,5,6,7,8\n", ":5 6 7 8"},
    {DIE, "1,2,3,4\n5,6,7,8\n", ":5 6 7 8"},
    {DIE, "group,value,count\nA,1,5\nB,1,6\nA,2,7\n", "A:5 7 0 0|B:6 0 0 0"},
    {COIN, "Side,Tally,Count\nheads,3,3\ntails,4,4\n", ":4 3"},
    {COIN, "value,Count,count\nheads,3,3\ntails,4,4\n", ":4 3|:4 3"},
    {COIN, "value,count,frequency\nheads,3,1\ntails,0,0\n", ":0 3"},
    {COIN, "value,count,frequency\nheads,1,33\ntails,2,67\n", ":2 1"},
    {COIN, "value,count,p\nheads,1,0.25\ntails,3,0.75\n", ":3 1"},
    {COIN, "value,count,note\nheads,3,4\ntails,5,6\n", ":5 3"},
    {COIN, "value,Ann,Bo,Count\nheads,1,2,3\ntails,4,5,9\n", ":9 3"},
    {COIN, "Class,value,count\n7,heads,3\n7,tails,4\n", ":4 3"},
    {COIN, "value,count,day\nH,3,1\nT,4,1\nH,5,2\nT,6,2\n", ":10 8"},
    {COIN, "value,count\nH,1\nT,1\nH,1\n", ":1 2"},
    {COIN, "Note,Result\n1,H\n2,T\n3,H\n", ":1 2"},
    {DIE, "Score,Frequency,fx,fx²,cf\n1,5,5,5,5\n2,6,12,24,11\n3,1,3,9,12\n", ":5 6 1 0"},
    {DIE, "value,count\n1,5,,Rolls,12\n2,6\n3,1\n", ":5 6 1 0"},
    {COIN, "value,Ann,Bo,Cy,Total\nheads,1,0,1,2\ntails,0,1,1,2\n", "Ann:0 1|Bo:1 0|Cy:1 1"},
    {COIN, "Name,H,T\nAnn,1,0\nBo,0,1\nCy,1,1\nTotal,2,2\n", "Ann:0 1|Bo:1 0|Cy:1 1"},
    {DIE, "name,result,Status\nAnn,4,checked\nBo,1,\n", "Ann:0 0 0 1|Bo:1 0 0 0"},
    {COIN, "group,value,n\nA,H,5\nA,T,6\nB,H,7\n", "A:6 5|B:0 7"},
    {TWO_DICE, "Total,Count\n2,3\n3,4\n4,2\nTotal,9\n", ":3 4 2"},
    {TWO_DICE, "Red,Blue,Total\n1,2,3\n2,2,4\n2,1,3\n", ":0 2 1"},
    {TWO_DICE, "Roll,Total\n1,3\n2,4\n3,3\n", ":0 2 1"},
    {"dice", "notation=dF", "−1\n+1\n-1\n0\n", ":2 1 1"},
    {"draws", "bag=blue:1,orange:2", "Bob\nBOB\nOranges\n", ":2 2"},
    {"draws", "bag=2:1,1:2,light blue:1", "2\n2\nLight Blue\n1\n", ":2 1 1"},
    {"needles", "", "hit\nMisses\nHMM\n", ":3 2"},
};

static const Case refused[] = {
    {COIN, "value,Ann,Probability Pirates\nH,4,6\nT,5,3\n",
     "line 1: “Probability Pirates” could be a group"},
    {COIN, "Pair,H,T\nAnn,4,5\nMean Girls,6,3\n", "line 3: “Mean Girls” could be a group"},
    {COIN, "Flip,Ann,100% Club\n1,H,T\n2,H,H\n", "line 1: “100% Club” could be a group"},
    {COIN, "Flip,Ann,Sum Sisters\n1,H,T\n2,H,H\n", "line 1: “Sum Sisters” could be a group"},
    {COIN, "Name,Result\nAnn,H\nAverage Joes,T\n", "line 3: “Average Joes” could be a group"},
    {COIN, "Name,Result\nAnn,H\nSum Sisters,T\n", "line 3: “Sum Sisters” could be a group"},
    {COIN, "group,value,count\nAnn,H,4\nMean Girls,T,3\n", "line 3: “Mean Girls” could be a group"},
    {COIN, "", "no results were found"},
    {COIN, "value,count\n", "no results were found"},
    {COIN, "H\nT\nedge\n", "line 3: “edge” cannot occur"},
    {COIN, "HTTHHXTH\nHT\n", "line 1: “HTTHHXTH” cannot occur"},
    {COIN, "edge,1\nheads,3\n", "line 1: “edge” cannot occur"},
    {COIN, "1\n001\n", "line 2: “001” cannot occur"},
    {COIN, "heads,5.067\ntails,4.933\n", "“5.067” can be read in two ways"},
    {COIN, "value,count\nheads,5,067\ntails,4,933\n", "the thousands of one"},
    {COIN, "heads,1,149\ntails,933\n", "the thousands of one"},
    {COIN, "Group,Heads\nAnn,12\nBo,9\n", "only one result has a column"},
    {COIN, "heads,-3\n", "“-3” in column 2 is not a count"},
    {COIN, "heads,999999999999\ntails,2\n", "too many results"},
    {"coins", "heads=1", "H\nT\n", "line 2: “T” cannot occur"},
    {"dice", "notation=d{1,2,4}", "1\n3\n", "line 2: “3” cannot occur"},
    {DIE, "1\r\n\r\n5\r\n", "line 3: “5” cannot occur"},
    {DIE, "5\n1\n", "line 1: “5” cannot occur"},
    {DIE, "1\n2.5\n", "line 2: “2.5” cannot occur"},
    {DIE, "1,2,3,7,4\n", "“7” cannot occur"},
    {DIE, "3,1,1\n1,4,7\n2,2,2\n", "line 2: “7” cannot occur"},
    {DIE, "Ann,value\n7,1\n9,2\n", "counts or single results"},
    {DIE, "1,3\n2,4\n", "counts or single results"},
    {DIE, "1,2,3,4\n2,2,1,4\n", "counts or single results"},
    {DIE, "Roll,Ann\n1,3\n2,4\n3,1\n4,1\n", "counts or single results"},
    {DIE, ",1,2,3,4\n1,5,5,5,5\n2,5,5,5,5\n3,5,5,5,5\n4,5,5,5,6\n",
     "both the rows and the columns"},
    {DIE, "value,count\n1,3\n5,1\n", "line 3: “5” cannot occur"},
    {DIE, "Group,1,2,3,4,5\nAnn,1,1,1,1,1\n", "line 1: “5” cannot occur"},
    {DIE, "Group,1,2,3,four\nAnn,1,2,3,4\nBo,2,2,1,4\n", "line 1: “four” cannot occur"},
    {DIE, ",1,two,3,4\nAnn,1,2,3,4\nBo,2,2,1,4\n", "line 1: “two” cannot occur"},
    {COIN, "Group,heads,tails,edge\nAnn,1,0,1\nBo,0,1,1\n", "line 1: “edge” cannot occur"},
    {COIN, "Group,heads,tials\nAnn,1,0\nBo,0,1\n", "only one result has a column"},
    {COIN, "heads,many\ntails,3\n", "line 1: “many”"},
    {DIE, "value,count\n1,3\n2,many\n", "line 3: “many” in column 2 is not a count"},
    {DIE, "value,count\n1,3\n,4\n", "line 3: there is a count with no result"},
    {DIE, "value,Ann\n1,3\n1,4\n", "already has its counts on line 2"},
    {DIE, "Face,Tally\n1,|||\n2,||\n", "is not a count"},
    {DIE, "value,count\n1,3\n2,4\nTotal,8\n",
     "line 4: the total in column 2 is 8, but the counts add up to 7"},
    {DIE, "value,A,B,Total\n1,3,4,8\n", "line 2: the total in column 4 is 8"},
    {DIE, "value,A,B,Class\n1,3,4,7\n2,1,1,2\n", "“Class” is the sum of the other groups"},
    {COIN, "Name,H,T,Total\nAnn,1,0,1\nBo,0,1,1\nClass,1,1,2\n", "“Class” is the sum"},
    {COIN, "value,A,B,Class\nH,1,0,1\nT,0,1,1\nTotal,1,1,2\n", "“Class” is the sum"},
    {COIN, "value,count,Bo\nH,3,4\nT,5,6\n", "line 1: column 3 (“Bo”) could hold counts too"},
    {COIN, "value,count,Bo\nH,5,5\nT,5,5\n", "(“Bo”) could hold counts too, beside “count”"},
    {COIN, "value,count\nH,3,4\nT,5,6\n", "column 3 (“”) could hold counts too"},
    {COIN, "Side,Tally,Frequency\nH,111,3\nT,1111,4\n", "(“Frequency”) could hold counts too"},
    {COIN, "Side,Observed,Count\nH,3,2\nT,4,5\n", "(“Count”) could hold counts too"},
    {DIE, "value,count,Bo\n1,3,4\n2,5,l2\n3,1,1\n", "(“Bo”) could hold counts too"},
    {COIN, "Count,Result\n1,H\n2,T\n3,H\n", "“Count” could hold counts, or only count the rows"},
    {COIN, "Flip,Result,Count\n1,T,0\n2,H,1\n3,T,1\n4,H,2\n", "only count the rows"},
    {COIN, "Result,Tally\nH,1\nH,2\nT,1\nH,3\n", "only count the rows"},
    {DIE, "Name,Result,Age\nAnn,4,11\nBo,4,12\n", "(“Age”) could hold counts, or only describe"},
    {COIN, "Name,Result,Attempt\nAnn,H,1\nAnn,T,2\nAnn,H,3\n", "or only describe the rows"},
    {DIE, "1,3,4,7\n2,10,10,20\n3,5,6,11\n4,9,9,18\n", "is the sum of the other groups"},
};

static LabGroups *parse(const LabModel *model, const char *text, gsize length, GError **error)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(GString) notices = g_string_new(NULL);
    return lab_observed_parse(text, length, "sheet", model, law, notices, error);
}

static char *outcome_of(const Case *sample)
{
    g_autoptr(LabModel) model = lab_test_model(sample->id, sample->settings);
    g_autoptr(GError) error = NULL;
    g_autoptr(LabGroups) groups = parse(model, sample->text, strlen(sample->text), &error);
    GString *text = g_string_new(error ? error->message : NULL);
    for (guint i = 0; groups && i < groups->len; i++) {
        const LabGroup *group = lab_groups_at(groups, i);
        g_string_append_printf(text, "%s%s", i > 0 ? "|" : "", group->name);
        for (guint outcome = 0; outcome < model->n_outcomes; outcome++)
            g_string_append_printf(text, "%c%" G_GUINT64_FORMAT, outcome > 0 ? ' ' : ':',
                                   group->tally->counts[outcome]);
    }
    return g_string_free(text, FALSE);
}

static void test_readable(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(readable); i++) {
        g_autofree char *found = outcome_of(&readable[i]);
        if (!g_str_equal(found, readable[i].expected)) {
            g_test_message("%s gives %s", readable[i].text, found);
            g_test_fail();
        }
    }
}

static void test_refused(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *found = outcome_of(&refused[i]);
        if (!strstr(found, refused[i].expected)) {
            g_test_message("%s gives %s", refused[i].text, found);
            g_test_fail();
        }
    }
}

static void test_copied_table(LabModel *model)
{
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabTally) tally = lab_test_count(model, 5, 300);
    g_autoptr(LabReport) report = lab_report_new(model, law, tally, 5);
    g_autofree char *text = lab_table_for_spreadsheet(report);
    g_autoptr(GError) error = NULL;
    g_autoptr(LabGroups) groups = parse(model, text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(groups->len, ==, 1);
    lab_assert_same_tally(lab_groups_at(groups, 0)->tally, tally);
}

static void test_saved_groups(LabModel *model)
{
    static const char *const names[] = {"Ann, \"Bo\"", "",      "Mean",        "=1",
                                        "1",           "heads", "Class total", "2"};
    g_autoptr(LabLaw) law = model->experiment->exact(model);
    g_autoptr(LabGroups) groups = lab_groups_new();
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_ptr_array_add(groups, lab_group_new(names[i], lab_test_count(model, i, 20)));
    g_autoptr(LabReport) report = lab_report_new_real(model, law, groups);
    g_autofree char *text = lab_groups_to_text(report, ',');
    g_autoptr(GError) error = NULL;
    g_autoptr(LabGroups) read = parse(model, text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(read->len, ==, groups->len);
    g_assert_cmpstr(lab_groups_at(read, 0)->name, ==, names[0]);
    for (guint i = 0; i < groups->len; i++)
        lab_assert_same_tally(lab_groups_at(read, i)->tally, lab_groups_at(groups, i)->tally);
}

static void test_too_many_groups(void)
{
    g_autoptr(LabModel) model = lab_test_model(COIN);
    g_autoptr(GString) text = g_string_new("heads,tails\n");
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i <= LAB_MOST_GROUPS; i++)
        g_string_append(text, "3,4\n");
    g_assert_null(parse(model, text->str, text->len, &error));
    lab_assert_contains(error->message, "The limit is 1,000.");
}

/* Whatever the pieces, there are either groups whose sums hold, or a message. */
static void test_jumbles(void)
{
    static const char *const pieces[] = {
        "1",  "2", "0",  "17",    "H",     "tails", ",",     ",",    ";",   "\t",   "\n", "\n",
        "\n", " ", "\"", "Total", "value", "count", "Group", "Roll", "Ann", "\xFF", "%",  "1.149"};
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(LabModel) coin = lab_test_model(COIN);
    g_autoptr(LabModel) die = lab_test_model(DIE);
    for (guint round = 0; round < 6000; round++) {
        const LabModel *model = round % 2 ? coin : die;
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        for (int left = g_rand_int_range(random, 1, 24); left > 0; left--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(LabGroups) groups = parse(model, text->str, text->len, &error);
        g_assert_true(error ? g_utf8_validate(error->message, -1, NULL)
                            : lab_groups_trials(groups) > 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/observed/readable", test_readable);
    g_test_add_func("/observed/refused", test_refused);
    g_test_add_func("/observed/too-many-groups", test_too_many_groups);
    g_test_add_func("/observed/jumbles", test_jumbles);
    lab_test_add_for_all_settings("/observed/copied-table", test_copied_table);
    lab_test_add_for_all_settings("/observed/saved-groups", test_saved_groups);
    return g_test_run();
}
