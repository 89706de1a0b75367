"""Directives that join pages together."""

from urllib.parse import urlencode

from markupsafe import Markup

from gripbook.app.kit import Inputs
from gripbook.publish.bestiary.lookup import site_finder
from gripbook.publish.catalogue import calculator_named
from gripbook.publish.directive import Place, directive, fragment
from gripbook.publish.documents import read_text
from gripbook.publish.markdown import to_html


@directive("contents")
def contents(place: Place, folder: str | None = None) -> Markup:
    """The pages under this one, or under an address such as rules/examples/."""
    documents = place.site.documents_in(folder or place.document.address)
    if not documents:
        raise ValueError("there are no pages under that address")
    return fragment("contents", entries=[(page.address, page.title, page.summary) for page in documents])


@directive("parts")
def parts(place: Place, *names: str) -> Markup:
    """The files beside this one whose names start with an underscore: those named, or all of them."""
    found = {source.stem[1:]: source for source in sorted(place.document.source.parent.glob("_*.md"))}
    return Markup().join(to_html(read_text(found[name]), place, found[name]) for name in names or found)


@directive("calculator")
def calculator_link(place: Place, name: str, label: str = "", /, **values: str) -> Markup:
    """A button that opens a calculator, filled in with any fields given."""
    calculator = calculator_named(name)
    if unknown := set(values) - {field.name for field in calculator.fields}:
        raise ValueError(f"{name} has no field {', '.join(sorted(unknown))}")
    if values:
        inputs = Inputs(calculator, values, find=site_finder(place.site))
        if inputs.errors:
            raise ValueError("; ".join(f"{field}: {message}" for field, message in inputs.errors.items()))
        calculator.answer(inputs)
    query = f"?{urlencode(values)}" if values else ""
    link = Markup('<a class="button to-tool" href="/calculators/{}/{}">{}</a>')
    return link.format(name, query, label or f"Calculator: {calculator.title}")


@directive("grabbed")
def grabbed(place: Place) -> Markup:
    """The button that takes a player who has just been grabbed to My card."""
    return Markup('<a class="button primary grabbed-now" href="/card/?grabbed">I’ve been grabbed</a>')
