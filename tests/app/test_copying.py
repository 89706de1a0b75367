"""What is copied out stays text, as a real parser reads it."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from gripbook.app.kit.markdown import Item, write
from gripbook.app.kit.summary import summary
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.figures import combatant_of
from tests.app.fight.desk import Desk

# CommonMark, with tables, strikethrough, bare links and maths.
PARSER = MarkdownIt("gfm-like").use(dollarmath_plugin)
# Mentions, channels, emoji and spoilers, which chat finds even after a backslash.
CHAT = re.compile(r"[@#]\w|<[@#!:\w]|:\w+:|\|\||://")
NAMES = [
    *("@everyone", "<@123>", "<!here>", "<#9>", "#x", "# x", "-# x", ":smile:", "||x||", "a | b", "$x$"),
    *("*x*", "**x", "_x_", "a__b__", "~x~", "~~x~~", "`x`", "```", "x\\", "\\*x*", "&amp;", "&#42;"),
    *("1. x", "12) x", "1.", "> x", ">>> x", "- x", "+ x", "---", "===", "    x", "a\n\n# b", "a\r> b", "a\u2028b"),
    *("<b>x</b>", "<!-- x", "[x](y)", "![x](y)", "[x]: y", "[ ] x", "http://x.org", "www.x.org", "x.com", "a@x.org"),
]


def lines_of(markdown):
    """Each line as it is drawn, after its depth in lists and with <> round what is bold. Other markup fails."""
    assert not CHAT.search(markdown)
    lines, depth = [], 0
    for token in PARSER.parse(markdown):
        assert re.fullmatch(r"(bullet_list|list_item|paragraph)_(open|close)|inline", token.type)
        depth += token.nesting if token.tag == "ul" else 0
        if token.children:
            parts = (
                {"text": each.content, "strong_open": "<", "strong_close": ">"}[each.type] for each in token.children
            )
            lines.append((depth, "".join(parts).replace("\u200b", "")))
    return lines


def check(name):
    said = " ".join(name.split())
    drawn = lines_of(write(name, name, [Item(name, name, [name]), Item(text=name)]))
    assert drawn == [(0, f"<{said}> ({said})"), (1, f"<{said}> {said}"), (2, said), (1, said)]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_wherever_it_stands(name):
    check(name.strip())
    assert lines_of(write("A", "", [Item(text=name)]))[1:] == [(1, " ".join(name.split()))]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.text("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ a1é", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_so_does_any_run_of_punctuation(name):
    check(name)


def test_ordinary_words_are_left_as_they_are():
    words = "Zoë’s half-orc (2d6+3) has 5/20 hp: she is grappled, at 50%."
    assert write("Fight", "5e", [Item("Zoë", words)]) == f"**Fight** (5e)\n\n- **Zoë** {words}"


def copied(desk, pane):
    (text,) = re.findall(r'id="to-copy">(.*?)</pre>', desk.tap("show", pane).html, re.DOTALL)
    return lines_of(unescape(text))


def brawl():
    desk = Desk(mutual="no").add("*Ogre*", 12, 31, hp=59).add("@everyone", 14, 20, hp=27, side="party")
    return desk.tap("settle", {"title": "# <b>Den"}).tap("next_turn").grapple("*Ogre*", "@everyone", 7)


def test_a_fight_is_copied_as_it_stands_and_players_see_no_figures_of_foes():
    desk = brawl()
    state = copied(desk, "copy")
    assert state == [
        (0, "<# <b>Den> (5e, round 1, *Ogre*’s turn)"),
        (1, "<*Ogre*:> holding 1; 59 hp; Grapple DC 12"),
        (2, "Holding @everyone (7 control)."),
        (1, "<@everyone:> grappled; 27 hp; 7 control, against a maximum of 20; Grapple DC 14"),
        (2, "Held by *Ogre* (7 control)."),
    ]
    assert copied(desk, "copy-players") == [
        (0, "<The fight> (5e, round 1, *Ogre*’s turn)"),
        (1, "<*Ogre*:> holding 1"),
        *state[2:],
    ]


def test_the_log_is_copied_with_its_dice_and_without_what_was_undone():
    desk = brawl()
    *_, turn, action, notes = before = copied(desk, "copy-log")
    assert (turn, action) == ((1, "<Round 1: *Ogre*’s turn.>"), (1, desk.log[-1]["text"]))
    assert notes == (2, " ".join(desk.log[-1]["notes"]))
    rolled = {"text": "A hit.", "dice": [["Attack", [16], 15, 12], ["Control", [2], 2, None]], "warning": "Forced."}
    desk = Desk(log=[*desk.log, rolled], mutual="no")
    dice = "Attack 15 (rolled 16) against 12; Control 2"
    assert copied(desk, "copy-log") == [*before, (1, "A hit."), (2, "Forced."), (2, dice)]
    assert copied(desk.tap("undo"), "copy-log") == before


def test_a_fight_offers_the_figures_of_each_kind_once_and_no_stand_ins():
    desk = Desk().add("Rat", 9, 4, count=3).add("Ogre", 12, 31, attack=6).tap("show", "copy")
    rat, ogre = (dict.fromkeys(lines_of(unescape(each))) for each in re.findall(r'data-copy="([^"]*)"', desk.html))
    assert (1, "<Grapple DC> 9") in rat
    assert (1, "<Grappling attack> +6") in ogre
    assert not any("Grappling attack" in line or "Control dice" in line for _, line in rat)


def test_a_character_is_copied_with_what_is_on_it_and_its_weapons():
    sheet = {"name": "_Ilsa_", "system": "5e", "classes": [{"name": "fighter", "level": 1}], "str": 18, "dex": 12}
    sheet |= {"str_lost": 2, "attacks": [{"name": "`Axe` @here", "bonus": 5, "damage": "1d8+3"}]}
    it = combatant_of(read_creature(sheet))
    title, *lines = (line for _, line in lines_of(summary(it)))
    assert title.startswith("<_Ilsa_> (Fighter 1")
    assert lines[:3] == [f"<Grapple DC> {it.dc}", f"<Grappling attack> +{it.attack}", "<Control dice> 1d10+3"]
    assert "These figures include 2 Strength drained." in lines
    assert lines[-1].startswith("<`Axe` @here.> ")
