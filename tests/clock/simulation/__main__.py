"""Play that many histories, and print what happened in them and each that failed."""

import sys

from .histories import play

count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
tally, failures = play(range(first, first + count))
for error in failures:
    sys.stdout.write(f"{error.__notes__[0 if count > 1 else -1]}: {error!r}\n")
sys.stdout.write(f"{dict(sorted(tally.items()))}\n{len(failures)} of {count} failed\n")
sys.exit(bool(failures))
