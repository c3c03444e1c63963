/* What `dice --each --format csv` must beat: as many rows by fprintf, with nothing simulated. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const long rows = argc > 1 ? strtol(argv[1], NULL, 10) : 0;

    for (long row = 1; row <= rows; row++)
        fprintf(stdout, "%ld,%ld,%ld\n", row, row % 6 + 1, row % 6 + 1);
    return 0;
}
