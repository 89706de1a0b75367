from collections import Counter

import pytest

from gripbook import discovery
from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Option, table_options
from gripbook.engine.control.technique import Technique, techniques, techniques_in
from gripbook.engine.games import Game


@pytest.mark.parametrize(
    ("folder", "kind", "found"),
    [
        ("control.techniques", Technique, techniques),
        ("control.abilities", Ability, lambda: abilities().values()),
        ("control.options", Option, lambda: table_options().values()),
        ("games", Game, Game.all),
    ],
)
def test_each_module_of_a_folder_plugs_in_one_rule(folder, kind, found):
    for module in discovery.modules(f"gripbook.engine.{folder}"):
        own = getattr(module, module.__name__.rpartition(".")[2].upper())
        assert isinstance(own, kind)
        assert own in found()
    assert len(found()) == len(discovery.module_names(f"gripbook.engine.{folder}"))


@pytest.mark.parametrize("mode", Mode)
def test_no_two_techniques_of_a_mode_share_a_key(mode):
    assert set(Counter(each.key for each in techniques_in(mode)).values()) == {1}
