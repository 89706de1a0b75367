import pytest

from gripbook.publish.directive import Place
from gripbook.publish.documents import collect
from gripbook.publish.errors import BuildError
from gripbook.publish.markdown import to_html
from gripbook.publish.site import Settings, Site

FRONT = '+++\ntitle = "Mud"\n+++\n'


@pytest.fixture
def render(tmp_path):
    def rendered(text, encoding="utf-8"):
        (tmp_path / "mud.md").write_bytes(text.encode(encoding))
        [document] = documents = collect(tmp_path)
        place = Place(Site(Settings(), documents, "assets/"), document)
        return to_html(document.body, place, first_line=document.first_line)

    return rendered


def test_headings_take_given_or_distinct_ids(render):
    html = render(FRONT + "## Deep mud {#deep}\n## It's wet\n## It's wet\n")
    assert '<h2 id="deep">Deep mud</h2>' in html
    assert 'id="its-wet"' in html
    assert 'id="its-wet-2"' in html


def test_boxes_nest(render):
    html = render(FRONT + ":::: game 5e osr\n::: example Bog\nWet.\n:::\n::::\n")
    assert html.startswith('<div class="game" data-games="5e osr"><p class="box-title">5e and Old-school</p>')
    assert "Example: Bog" in html
    assert html.count("</div>") == 2


def test_a_directive_runs_except_in_code(render):
    html = render(FRONT + '{{ calculator control-maximum "<Try>" cm=20 }}\n\n`{{ nothing }}`')
    assert 'href="/calculators/control-maximum/?cm=20">&lt;Try&gt;</a>' in html
    assert "<code>{{ nothing }}</code>" in html


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_page_saved_on_windows_reads_the_same(render, encoding):
    text = FRONT + "Café – mud\n"
    assert render(text.replace("\n", "\r\n"), encoding) == "<p>Café – mud</p>\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FRONT + "One.\n\nTwo\nand {{ contnets }}.", r"mud\.md:7: .*did you mean contents"),
        (FRONT + "{{ calculator grapple-dc system=4e }}", r"mud\.md:4: .*system: Enter"),
        (FRONT + "{{ calculator }}", r"mud\.md:4: .*missing"),
        (FRONT + "\n{{ parts swamp }}", r"mud\.md:5: .*swamp"),
        (FRONT + "{{ contents", r"mud\.md:4: .*never closes"),
        (FRONT + "\n::: warning\nWet.\n:::", r"mud\.md:5: a box is one of"),
        (FRONT + "::: game 4e\nWet.\n:::", r"mud\.md:4: .*5e, pf1, osr"),
        (FRONT + "## A {#a}\n## B {#a}", r"mud\.md:5: .*already has the id a"),
        ("# Mud", r"mud\.md:1: a page starts with"),
        ('+++\ntitle = "Mud"\nordr = 1\n+++\n', r"mud\.md:3: front matter has no ordr"),
        ("+++\ntitle = Mud\n+++\n", r"mud\.md:2: the front matter isn't TOML"),
    ],
)
def test_a_mistake_names_its_file_and_line(render, text, said):
    with pytest.raises(BuildError, match=said):
        render(text)
