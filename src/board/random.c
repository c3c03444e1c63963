#include "board/random.h"

#include "core/stream.h"

LabBoard *lab_board_new_random(int rows, int columns, guint percent, guint32 seed)
{
    LabBoard *board = lab_board_new(rows, columns);
    guint16 numbers[LAB_UNIFORM_BATCH];
    LabStream stream;
    G_STATIC_ASSERT((int)LAB_BOARD_MOST <= (int)LAB_UNIFORM_BATCH);

    lab_stream_start(&stream, seed, 0);
    for (int row = 1; row < rows - 1; row++) {
        lab_stream_uniform(&stream, 100, numbers);
        for (int column = 0; column < columns; column++)
            board->cells[row * columns + column] = numbers[column] < percent;
    }
    return board;
}
