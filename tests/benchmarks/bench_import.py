"""Reading stat blocks: that time grows in line with size, and that what is over a limit is refused at once."""

import json
import time
import timeit
from contextlib import suppress

from gripbook.engine.errors import InputError
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import read
from tests.benchmarks.harness import Measure
from tests.statblocks.blocks import SAMPLES, XML, YAML
from tests.statblocks.records import RECORDS

FEW = 300
TIMES = 10
# Each makes about so many creatures, or as much rubbish.
FORMS = {
    "text": lambda count: "".join(SAMPLES) * (count // len(SAMPLES)),
    "JSON": lambda count: json.dumps([*RECORDS.values()] * (count // len(RECORDS))),
    "YAML": lambda count: f"```statblock\n{YAML}```\n" * count,
    "XML": lambda count: f"<compendium>{XML * count}</compendium>",
    "CSV": lambda count: "Name,Size,CR,Str,Dex,Skills\n" + "Mite,Tiny,1/2,3,12,Acrobatics +3\n" * count,
    "unclosed markup": lambda count: "[a](<b {{c (Large AC 1 Str " * 10 * count,
}


def measures(bench):
    yield Measure(f"Import {FEW} stat blocks from text", _best(FORMS["text"](FEW)), "ms")
    for form, made in FORMS.items():
        ratio = _best(made(FEW * TIMES)) / _best(made(FEW))
        yield Measure(f"Import {TIMES} times as much {form}", ratio, "times", must=13)
    yield Measure("Refuse a file over the size limit", _best(bytes(MOST_BYTES + 1)), "ms", must=100)
    yield Measure("Refuse absurdly nested JSON", _best("[" * 1_000_000), "ms", must=500)


def _best(data):
    """In milliseconds of processor time, which other work on the machine disturbs less than the clock's."""

    def attempt():
        with suppress(InputError):
            read(data)

    return 1000 * min(timeit.repeat(attempt, timer=time.process_time, number=1, repeat=3))
