"""The turns in which the page has a collection read."""

from base64 import b64encode

from gripbook.app.tools.importer.requests import respond
from tests.statblocks.blocks import FIFTH, OLD_SCHOOL
from tests.statblocks.zips import PICTURE, zipped

FILES = {
    "all.csv": ("Name,HD\n" + "".join(f"Imp {number},2\n" for number in range(95))).encode(),
    **{f"apes/{number}.txt": OLD_SCHOOL.encode() for number in range(45)},
    "gripper.md": FIFTH.encode(),
    "map.png": PICTURE,
    ".git/HEAD": b"ref",
}


def send(**request):
    """Twice, as when the browser stops a request to fetch code."""
    respond({"collection": "a", **request})
    return respond({"collection": "a", **request})


def turns(reply, contents=()):
    replies = [reply]
    while "report" not in reply:
        files = {str(place): contents[place] and b64encode(contents[place]).decode() for place in reply["wanted"]}
        replies.append(reply := send(has=len(keys(replies)), files=files))
    send(close=True)
    return replies


def keys(replies):
    return [entry["key"] for reply in replies for entry in reply["monsters"]]


def from_zip(files):
    data = zipped(files)
    for at in range(0, len(data), 5000):
        send(at=at, part=b64encode(data[at : at + 5000]).decode())
    return turns(send(name="Fen.zip"))


def from_folder(contents):
    return turns(send(name="Fen", listing=[[path, len(content)] for path, content in FILES.items()]), contents)


def test_a_zip_and_a_folder_give_the_same_in_short_turns():
    packed, loose = from_zip(FILES), from_folder(list(FILES.values()))
    assert keys(packed) == keys(loose)
    assert len(set(keys(packed))) == 141
    assert packed[-1]["report"] == loose[-1]["report"]
    for replies in (packed, loose):
        assert max(len(reply["monsters"]) for reply in replies) == 40
        progress = [reply["progress"] for reply in replies]
        assert (progress, progress[-1]) == (sorted(progress), 1)
    asked = {list(FILES)[place] for reply in loose for place in reply["wanted"]}
    assert FILES.keys() - asked == {"map.png", ".git/HEAD"}


def test_a_creature_keeps_its_key_when_it_and_its_neighbours_change():
    assert keys(from_zip({"b.txt": FIFTH.replace("19 (+4)", "18 (+4)")})) == keys(from_zip(FILES))[-1:]


def test_a_file_that_the_browser_cannot_open_loses_nothing_else():
    replies = from_folder([None, *list(FILES.values())[1:]])
    (problem,) = replies[-1]["report"]["problems"]
    assert (len(keys(replies)), problem[:34]) == (46, "all.csv: The browser couldn't open")
