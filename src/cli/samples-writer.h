/* Many samples on standard output: a row for each, with its estimate and interval. */
#pragma once

#include "cli/command.h"
#include "core/samples.h"

void lab_write_samples(const LabSamples *samples, LabFormat format);
