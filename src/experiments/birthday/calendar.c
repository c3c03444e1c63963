#include "experiments/birthday/calendar.h"

#include "core/i18n.h"

gboolean lab_birthday_has_calendar(const LabBirthday *birthday)
{
    return birthday->days == 365 || birthday->days == 366;
}

guint lab_birthday_month_length(const LabBirthday *birthday, GDateMonth month)
{
    return g_date_get_days_in_month(month, birthday->days == 366 ? 2000 : 2001);
}

/* Not strftime's, which follow the region and not the language of the sentence around them. */
const char *lab_birthday_month(GDateMonth month)
{
    static const char *const names[] = {
        NC_("month", "Jan"), NC_("month", "Feb"), NC_("month", "Mar"), NC_("month", "Apr"),
        NC_("month", "May"), NC_("month", "Jun"), NC_("month", "Jul"), NC_("month", "Aug"),
        NC_("month", "Sep"), NC_("month", "Oct"), NC_("month", "Nov"), NC_("month", "Dec"),
    };
    return g_dpgettext2(NULL, "month", names[month - G_DATE_JANUARY]);
}

void lab_birthday_write_calendar(LabBirthday *birthday)
{
    LabText *date = birthday->dates;
    if (!lab_birthday_has_calendar(birthday))
        return;
    for (GDateMonth month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++)
        for (guint day = 1; day <= lab_birthday_month_length(birthday, month); day++)
            /* Translators: a day of the month and the month's short name, as in "14 Mar". */
            *date++ = lab_text(C_("date", "%u %s"), day, lab_birthday_month(month));
}

LabText lab_birthday_date(const LabBirthday *birthday, guint day)
{
    return lab_birthday_has_calendar(birthday) ? birthday->dates[day] : lab_format_whole(day + 1);
}

LabText lab_birthday_name_day(const LabBirthday *birthday, guint day)
{
    const LabText date = lab_birthday_date(birthday, day);
    return lab_birthday_has_calendar(birthday) ? date : lab_text(_("day %s"), date.text);
}
