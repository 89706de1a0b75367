"""Output that isn't UTF-8, as on Windows when it is redirected."""

import pytest
from click.testing import CliRunner

from gripbook.cli import main
from gripbook.publish.catalogue import all_calculators


def run(*words, charset="cp1252", **options):
    return CliRunner(charset=charset).invoke(main, words, catch_exceptions=False, **options)


@pytest.mark.parametrize("calculator", all_calculators(), ids=lambda calculator: calculator.name)
def test_no_sign_in_a_calculators_answer_or_fields_is_lost(calculator):
    for words in ([f"{name}={value}" for name, value in calculator.example().items()], ["--fields"]):
        narrow, whole = (run("calc", calculator.name, *words, charset=charset) for charset in ("cp1252", "utf-8"))
        assert (narrow.exit_code, narrow.output.count("?")) == (0, whole.output.count("?"))


def test_a_minus_sign_stays_a_minus():
    assert "-2" in run("calc", "grapple-dc", "system=5e", "str=6", "dex=6").stdout


def test_names_and_errors_get_the_nearest_letters():
    assert "Žofia Dvorák ?" in run("import", "-", input="Name,HD,AC\nŽofia Dvořák 沼,1,7\n".encode()).stdout
    refused = run("calc", "grapple-dc", "siła→=1")
    assert (refused.exit_code, "si?a->" in refused.stderr) == (2, True)
