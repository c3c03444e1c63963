"""The same trials in tuned NumPy, on one core, to set our rates beside.

A workload does one chunk of trials, small enough to stay in the cache, and returns how often
each outcome came up. Like chancelab-cli, it simulates every trial: nothing is drawn from a
binomial or multinomial law.
"""
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Counts = NDArray[Any]
Workload = Callable[[Generator], Counts]

CHUNK = 1 << 16
MOST_DRAWS = 1 << 18  # in a chunk, where a trial takes many


def two_outcomes(successes: int, trials: int) -> Counts:
    return np.array([trials - successes, successes])


def count_bits(words: NDArray[np.uint64]) -> NDArray[Any]:
    """The ones in each word. Before NumPy 2 this takes a dozen passes, and spoils `words`."""
    built_in: Callable[..., NDArray[Any]] | None = getattr(np, "bitwise_count", None)
    if built_in:
        return built_in(words)
    words -= (words >> np.uint64(1)) & np.uint64(0x5555555555555555)
    pairs = np.uint64(0x3333333333333333)
    words = (words & pairs) + ((words >> np.uint64(2)) & pairs)
    words += words >> np.uint64(4)
    words &= np.uint64(0x0F0F0F0F0F0F0F0F)
    words *= np.uint64(0x0101010101010101)
    words >>= np.uint64(56)
    return words.view(np.int64)


def raw_words(random: Generator, count: int) -> NDArray[np.uint64]:
    return np.asarray(random.bit_generator.random_raw(count))


def raw_halves(random: Generator, count: int) -> NDArray[np.uint32]:
    """32 bits for each draw, at half the cost of Generator.random."""
    return raw_words(random, count // 2).view(np.uint32)


def uniform(random: Generator, end: float) -> NDArray[np.float32]:
    halves = raw_halves(random, CHUNK)
    halves >>= np.uint32(8)
    numbers = halves.view(np.int32).astype(np.float32)
    numbers *= np.float32(end / 2 ** 24)
    return numbers


def needles(ratio: float) -> Workload:
    """`ratio` is the length in spacings."""
    def work(random: Generator) -> Counts:
        height, rise = uniform(random, 1), uniform(random, np.pi)
        np.sin(rise, out=rise)
        rise *= np.float32(ratio)
        height += rise
        if ratio <= 1:
            return two_outcomes(np.count_nonzero(height >= 1), CHUNK)
        return np.bincount(height.astype(np.intp))
    return work


def fair_coin(random: Generator) -> Counts:
    return two_outcomes(int(count_bits(raw_words(random, CHUNK)).sum(dtype=np.uint32)), 64 * CHUNK)


def fair_coins(coins: int) -> Workload:
    """A bit for each coin, and whole words for each trial."""
    words = -(-coins // 64)

    def work(random: Generator) -> Counts:
        bits = raw_words(random, CHUNK // words * words).reshape(words, -1)
        bits[0] >>= np.uint64(64 * words - coins)
        heads = count_bits(bits)
        return np.bincount(heads[0] if words == 1 else heads.sum(axis=0, dtype=np.uint16))
    return work


def unfair_coins(coins: int, heads: float) -> Workload:
    threshold = np.uint32(heads * 2 ** 32)
    trials = min(CHUNK, MOST_DRAWS // coins) // 2 * 2

    def work(random: Generator) -> Counts:
        faces = raw_halves(random, coins * trials) < threshold
        if coins == 1:
            return two_outcomes(np.count_nonzero(faces), trials)
        return np.bincount(faces.reshape(coins, trials).sum(axis=0, dtype=np.uint16))
    return work


def dice(count: int, sides: int) -> Workload:
    def work(random: Generator) -> Counts:
        if count == 1:
            return np.bincount(random.integers(sides, size=CHUNK))
        return np.bincount(roll(random, count, sides).sum(axis=0, dtype=np.int32))
    return work


def roll(random: Generator, count: int, sides: int) -> NDArray[np.int32]:
    """A row for each die, with faces from 0."""
    return random.integers(sides, size=(count, min(CHUNK, MOST_DRAWS // count)), dtype=np.int32)


def all_but_lowest(count: int, sides: int) -> Workload:
    def work(random: Generator) -> Counts:
        faces = roll(random, count, sides)
        return np.bincount(faces.sum(axis=0, dtype=np.int32) - faces.min(axis=0))
    return work


def highest_die(count: int, sides: int) -> Workload:
    return lambda random: np.bincount(roll(random, count, sides).max(axis=0))


def highest_dice(count: int, sides: int, kept: int) -> Workload:
    """For few sides, counting the dice above each face beats sorting them."""
    def work(random: Generator) -> Counts:
        faces = roll(random, count, sides).astype(np.uint8)
        totals = np.zeros(faces.shape[1], np.int32)
        for face in range(sides - 1):
            totals += np.minimum((faces > face).view(np.uint8).sum(axis=0, dtype=np.uint8), kept)
        return np.bincount(totals)
    return work


def mixed_dice(first: int, *others: int) -> Workload:
    """One die with each of these numbers of sides."""
    def work(random: Generator) -> Counts:
        totals = roll(random, 1, first)[0]
        for sides in others:
            totals += roll(random, 1, sides)[0]
        return np.bincount(totals)
    return work


def loaded_die(*weights: int) -> Workload:
    starts = np.cumsum([0, *weights[:-1]])

    def work(random: Generator) -> Counts:
        tickets = np.bincount(random.integers(sum(weights), size=CHUNK), minlength=sum(weights))
        return np.asarray(np.add.reduceat(tickets, starts))
    return work


def triangle(rows: int) -> Workload:
    """A byte for each peg. With many rows, fair_coins is the faster way."""
    return lambda random: np.bincount(
        random.integers(0, 2, (rows, CHUNK), dtype=bool).sum(axis=0, dtype=np.uint8))


def drawn_board(path: str) -> Workload:
    """Each row with a peg is a table of where a ball goes from each column, by a fair bit."""
    pegs = np.pad(np.loadtxt(path, dtype=np.uint8, skiprows=1) > 0, ((0, 0), (1, 1)),
                  constant_values=True)
    here = np.arange(pegs.shape[1])
    tables = []
    for row, below in zip(pegs, pegs[1:]):
        left, right = np.roll(~row & ~below, 1), np.roll(~row & ~below, -1)
        ways = [np.where(left, here - 1, np.where(right, here + 1, 0)),
                np.where(right, here + 1, np.where(left, here - 1, 0))]
        table = 2 * np.where(below[:, None], np.stack(ways, axis=1), here[:, None])
        table[0] = 0  # the left wall holds the balls that are stuck
        if below[1:-1].any():
            tables.append(table.ravel())

    def work(random: Generator) -> Counts:
        places = np.full(CHUNK // 4, 2 * ((len(here) - 2) // 2 + 1))
        for table in tables:
            places += np.unpackbits(raw_words(random, len(places) // 64).view(np.uint8))
            table.take(places, out=places, mode="wrap")
        return np.bincount(places)
    return work


def pin(forgotten: int, guesses: int) -> Workload:
    possible = 10 ** forgotten
    kind: Any = np.int32 if forgotten <= 9 else np.int64

    def work(random: Generator) -> Counts:
        secret, first = random.integers(0, possible, (2, CHUNK), kind)
        secret -= first
        found = np.count_nonzero((secret >= 0) & (secret < guesses))
        return two_outcomes(found + np.count_nonzero(secret < guesses - possible), CHUNK)
    return work


def spinner(*counts: int) -> Workload:
    """One item. With few kinds a pass for each is fastest, and with many a table of the items."""
    items = sum(counts)
    bars = [np.uint32(end * 2 ** 32 // items) for end in np.cumsum(counts[:-1]).tolist()]
    kinds = np.repeat(np.arange(len(counts), dtype=np.uint16), counts)

    def work(random: Generator) -> Counts:
        if len(counts) > 20:
            return np.bincount(kinds.take(random.integers(items, size=CHUNK)))
        halves = raw_halves(random, CHUNK)
        return np.diff([0, *(np.count_nonzero(halves < bar) for bar in bars), CHUNK])
    return work


def draws(items: int, wanted: int, drawn: int) -> Workload:
    """Without putting back: each trial keeps count of the wanted items that are left."""
    trials = CHUNK // 2

    def work(random: Generator) -> Counts:
        left = np.full(trials, wanted, np.int32)
        for gone in range(drawn):
            left -= random.integers(items - gone, size=trials, dtype=np.int32) < left
        return np.bincount(wanted - left)
    return work


def below(random: Generator, bound: int, shape: tuple[int, int]) -> NDArray[Any]:
    """In the narrowest type for which few numbers have to be drawn again."""
    kind: Any = np.int16 if bound <= 2048 else np.int32
    return np.asarray(random.integers(0, bound, shape, kind))


def birthday(people: int, days: int) -> Workload:
    """Few people are compared in pairs, and many are sorted."""
    trials = min(CHUNK, MOST_DRAWS // people)

    def compare(random: Generator) -> Counts:
        born = below(random, days, (people, trials))
        shared = np.zeros(trials, bool)
        for person in range(1, people):
            shared |= (born[:person] == born[person]).any(axis=0)
        return two_outcomes(np.count_nonzero(shared), trials)

    def sort(random: Generator) -> Counts:
        born = below(random, days, (trials, people))
        born.sort()
        return two_outcomes(np.count_nonzero((born[:, 1:] == born[:, :-1]).any(axis=1)), trials)
    return compare if people <= 40 else sort


def monty_hall(doors: int) -> Workload:
    def work(random: Generator) -> Counts:
        car, picked = below(random, doors, (2, CHUNK))
        offered = below(random, doors - 1, (1, CHUNK))[0]
        offered += offered >= picked
        offered += (car != picked) * (car - offered)
        return two_outcomes(np.count_nonzero(offered == car), CHUNK)
    return work


def small_albums(kinds: int) -> Workload:
    """A bit for each kind. Full albums are taken out now and then."""
    word: Any = np.min_scalar_type(2 ** kinds - 1).type
    full = word(2 ** kinds - 1)

    def work(random: Generator) -> Counts:
        seen = np.zeros(CHUNK // 2, word)
        unfinished = [len(seen)]
        while len(seen):
            for drawn in below(random, kinds, (kinds, len(seen))).astype(word):
                seen |= word(1) << drawn
                unfinished.append(np.count_nonzero(seen != full))
            seen = seen.compress(seen != full)
        return -np.diff(unfinished)
    return work


def large_albums(kinds: int) -> Workload:
    """Each kind notes when it first came, by being written to in reverse order."""
    trials = max(1, MOST_DRAWS // 4 // kinds)
    never = 1 << 30

    def work(random: Generator) -> Counts:
        found = np.full((trials, kinds), never, np.int32)
        lengths = []
        made = 0
        while len(found):
            latest = np.full_like(found, never)
            places = below(random, kinds, (len(found), 2 * kinds)).astype(np.intp)
            places += kinds * np.arange(len(found))[:, None]
            latest.ravel()[places] = np.arange(made + 2 * kinds, made, -1, dtype=np.int32)
            made += 2 * kinds
            last = np.minimum(found, latest, out=found).max(axis=1)
            lengths.append(last[last < never])
            found = found[last == never]
        return np.bincount(np.concatenate(lengths))
    return work


def streaks(flips: int) -> Workload:
    """A row of bits for each flip. Each AND of neighbouring rows leaves the runs one longer."""
    words = CHUNK // 2 // flips

    def work(random: Generator) -> Counts:
        faces = raw_words(random, flips * words).reshape(flips, words)
        runs = ~(faces[1:] ^ faces[:-1])
        reached = [64 * words]
        while reached[-1]:
            reached.append(int(count_bits(np.bitwise_or.reduce(runs, axis=0)).sum()))
            runs = runs[1:] & runs[:-1]
        return -np.diff(reached)
    return work


def rate(work: Workload, seconds: float) -> float:
    """Trials a second."""
    # Once a large block has been freed, glibc stops returning each chunk's memory to the kernel.
    np.empty(1 << 21)
    random = Generator(np.random.SFC64(1))
    in_chunk = int(work(random).sum())
    trials = 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        work(random)
        trials += in_chunk
    return trials / elapsed
