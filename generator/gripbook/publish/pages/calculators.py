"""A page for each calculator, with its example already worked out, and their index."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from markupsafe import Markup

from gripbook.app.kit import Calculator, Inputs
from gripbook.app.kit.games import GAME_NAMES
from gripbook.publish.catalogue import all_calculators
from gripbook.publish.runtime.cache import remembered
from gripbook.publish.site import Page, Site


def pages(site: Site) -> Iterator[Page]:
    calculators = all_calculators()
    yield Page(
        "calculators/",
        "Calculators",
        "Every answer shows its working, and every chance is exact unless it says otherwise.",
        "calculators",
        {"calculators": calculators},
    )
    for calculator in calculators:
        yield Page(
            f"calculators/{calculator.name}/",
            calculator.title,
            calculator.summary,
            "calculator",
            {
                "calculator": calculator,
                "examples": _kept_examples(calculator, site),
                "play": calculator.play and asdict(calculator.play),
            },
            tool=calculator.tool,
            styles=("tools", *calculator.styles),
        )


def _kept_examples(calculator: Calculator, site: Site) -> list[dict[str, object]]:
    """Some take a second to work out. The name of the assets folder changes with any of the code."""
    kept = remembered("examples", [site.assets, calculator.name], lambda: json.dumps(_examples(calculator)).encode())
    return [example | {"html": Markup(example["html"])} for example in json.loads(kept)]


def _examples(calculator: Calculator) -> list[dict[str, object]]:
    """The form's own example first, then one for each other game, so no reader waits for Python to see one."""
    first = calculator.example()
    others = [game for game in GAME_NAMES if first.get("system", game) != game]
    examples: list[dict[str, object]] = []
    for values in [first, *(calculator.example(game) for game in others)]:
        inputs = Inputs(calculator, values)
        if inputs.errors:
            raise ValueError(f"The example of {calculator.name} is wrong: {inputs.errors}")
        answer = calculator.answer(inputs)
        html = calculator.render(answer, inputs, root="/")
        examples.append({"inputs": values, "shown": sorted(inputs.shown), "headline": answer.headline, "html": html})
    return examples
