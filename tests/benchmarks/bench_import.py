"""Reading stat blocks: that time grows in line with size, and that what is over a limit is refused at once."""

import json
import time
import timeit
from contextlib import suppress
from io import BytesIO
from itertools import cycle

from gripbook.engine.errors import InputError
from gripbook.statblocks.collection.members import MOST_UNPACKED
from gripbook.statblocks.collection.on_disk import in_stream
from gripbook.statblocks.decoding import MOST_BYTES
from gripbook.statblocks.reading import read
from tests.benchmarks.harness import Measure, milliseconds
from tests.statblocks.blocks import SAMPLES, XML, YAML
from tests.statblocks.records import RECORDS
from tests.statblocks.zips import zipped

FEW = 300
TIMES = 10
COLLECTION = 1000
# Each makes about so many creatures, or as much rubbish.
FORMS = {
    "text": lambda count: "".join(SAMPLES) * (count // len(SAMPLES)),
    "JSON": lambda count: json.dumps([*RECORDS.values()] * (count // len(RECORDS))),
    "YAML": lambda count: f"```statblock\n{YAML}```\n" * count,
    "XML": lambda count: f"<compendium>{XML * count}</compendium>",
    "CSV": lambda count: "Name,Size,CR,Str,Dex,Skills\n" + "Mite,Tiny,1/2,3,12,Acrobatics +3\n" * count,
    "unclosed markup": lambda count: "[a](<b {{c (Large AC 1 Str " * 10 * count,
}
# From choosing the zip until it is saved and listed: the seconds, and the page's longest pause in milliseconds.
WATCH = """() => {
    window.imported = new Promise((done) => addEventListener("change", () => {
        const began = performance.now();
        let [last, longest] = [began, 0];
        const beat = setInterval(() => {
            longest = Math.max(longest, performance.now() - last);
            last = performance.now();
            if (!document.querySelector("[data-collecting]").hidden) return;
            clearInterval(beat);
            done([(last - began) / 1000, longest]);
        }, 10);
    }, { capture: true }));
}"""


def measures(bench):
    yield Measure(f"Import {FEW} stat blocks from text", _best(FORMS["text"](FEW)), "ms")
    for form, made in FORMS.items():
        ratio = _best(made(FEW * TIMES)) / _best(made(FEW))
        yield Measure(f"Import {TIMES} times as much {form}", ratio, "times", must=13)
    yield Measure("Refuse a file over the size limit", _best(bytes(MOST_BYTES + 1)), "ms", must=100)
    yield Measure("Refuse absurdly nested JSON", _best("[" * 1_000_000), "ms", must=500)
    swollen = zipped({"a.txt": bytes(MOST_UNPACKED + 1)})
    yield Measure("Refuse a zip that unpacks past the limit", milliseconds(lambda: _refuse(swollen)), "ms", must=100)

    seconds, pause = _in_the_browser(bench, COLLECTION)
    yield Measure(f"Import a zip of {COLLECTION:,} creatures in the browser", seconds, "s", must=20)
    yield Measure("… the page's longest pause meanwhile", pause, "ms", must=200)
    more, pause = _in_the_browser(bench, COLLECTION * TIMES)
    yield Measure(f"… {TIMES} times as many", more / seconds, "times", must=11)
    yield Measure("… the page's longest pause with those", pause, "ms", must=500)


def _refuse(data):
    try:
        in_stream("swollen.zip", BytesIO(data))
    except InputError:
        return
    raise AssertionError("The zip was accepted.")


def _in_the_browser(bench, count):
    """A file for each creature, in every form in turn, on a device that has yet to fetch the decoder."""
    forms = cycle([*SAMPLES, *map(json.dumps, RECORDS.values())])
    file = bench.scratch() / "bestiary.zip"
    file.write_bytes(zipped({f"bestiary/{number}.txt": next(forms) for number in range(count)}))
    with bench.page("monsters/import/") as page:
        page.evaluate(WATCH)
        page.get_by_label("Files of stat blocks").set_input_files(file)
        measured = page.evaluate("imported")
        assert page.get_by_text(f"Its creatures ({count:,})").is_visible(), page.inner_text("main")
        return measured


def _best(data):
    """In milliseconds of processor time, which other work on the machine disturbs less than the clock's."""

    def attempt():
        with suppress(InputError):
            read(data)

    return 1000 * min(timeit.repeat(attempt, timer=time.process_time, number=1, repeat=3))
