/* The generator's output without end, for `dieharder -g 200 -a`. It takes only a little from each
 * block and a few blocks from each seed, so that their boundaries come thick and fast. */
#include "core/stream.h"

#include <stdio.h>

enum {
    BYTES_OF_BLOCK = 4096,
    BLOCKS_OF_SEED = 16
};

int main(void)
{
    for (guint64 turn = 0;; turn++) {
        guint8 bytes[BYTES_OF_BLOCK];
        LabStream stream;

        lab_stream_start(&stream, (guint32)(turn / BLOCKS_OF_SEED), turn % BLOCKS_OF_SEED);
        lab_stream_fill(&stream, bytes, sizeof bytes);
        if (fwrite(bytes, sizeof bytes, 1, stdout) != 1)
            return 0;
    }
}
