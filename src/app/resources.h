#pragma once

/* Where ui/chancelab.gresource.xml puts the templates, icons and samples. */
#define LAB_RESOURCES "/org/chancelab/ChanceLab/"
