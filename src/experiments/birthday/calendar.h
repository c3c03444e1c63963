/* The days of the year in words. A year of 365 or 366 days has a calendar. */
#pragma once

#include "experiments/birthday/birthday.h"

/* For `prepare`: fills in the dates, if there is a calendar. */
void lab_birthday_write_calendar(LabBirthday *birthday);

gboolean lab_birthday_has_calendar(const LabBirthday *birthday);
guint lab_birthday_month_length(const LabBirthday *birthday, GDateMonth month);
const char *lab_birthday_month(GDateMonth month);

/* "14 Mar" in a year of 365 or 366 days, and otherwise the number of the day. */
LabText lab_birthday_date(const LabBirthday *birthday, guint day);

/* "14 Mar" or "day 73". */
LabText lab_birthday_name_day(const LabBirthday *birthday, guint day);
