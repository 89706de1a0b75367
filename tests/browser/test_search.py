from playwright.sync_api import expect

# What a player types, and what must be among the first three results.
QUERIES = {
    "pin": "rules/conditions/#restrained",
    "choke": "rules/techniques/#strangle",
    "trip": "rules/techniques/#takedown",
    "break free": "rules/techniques/#counter",
    "escape": "rules/techniques/#counter",
    "throw": "rules/techniques/#stunning-throw",
    "CM": "rules/core/#control-maximum",
    "DC": "rules/core/#grapple-dc",
    "How do I get out of a grapple?": "rules/techniques/#counter",
    "what happens when I'm restrained": "rules/conditions/#restrained",
    "can I cast while grappled": "rules/conditions/#spellcasting",
    "attack while grappled": "rules/techniques/#strike",
    "how to grapple": "rules/",
    "disarm": "rules/techniques/#take-item",
    "knock prone": "rules/techniques/#takedown",
    "push": "rules/movement/#shove",
    "drag": "rules/movement/#drag",
    "throw him off a cliff": "rules/movement/#fling",
    "pick up": "rules/movement/#carrying",
    "nat 20": "rules/core/#criticals",
    "attack of opportunity": "rules/core/#opportunity-attacks",
    "monk": "rules/core/#monks",
    "grappler feat": "rules/feats/#grappler",
    "net": "rules/weapons/#grappling-weapons",
    "web": "rules/magic/#web",
    "swallow": "rules/abilities/#swallow",
    "engulf": "rules/abilities/#engulf",
    "escape DC": "rules/abilities/#escape-dc",
    "constrict": "rules/abilities/#constrict",
    "strangel": "rules/techniques/#strangle",
    "stun": "rules/conditions/#stunned",
    "ogre": "monsters/5e/ogre/",
    "owlbear dc": "monsters/5e/owlbear/",
    "giant crab": "monsters/osr/crab-giant/",
    "ROP": "monsters/5e/roper/",
    "cm calculator": "calculators/control-maximum/",
    "odds": "calculators/technique/",
    "initiative tracker": "fight/",
    "paste stat block": "monsters/import/",
    "cheat sheet": "sheets/",
    "climb a dragon": "systems/climb/",
}


def open_search(page):
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.get_by_role("searchbox", name="Search the site")).to_be_focused()


def look_up(page, query):
    """The addresses of the results, in order."""
    page.get_by_role("searchbox", name="Search the site").fill(query)
    page.wait_for_selector('.search ul[aria-busy="false"]', state="attached")
    links = page.locator(".search li a").evaluate_all("links => links.map(link => link.href)")
    return [link.partition("/gripbook/")[2] for link in links]


def test_players_queries_find_their_page_without_python(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("rules/magic/")
    open_search(page)
    firsts = {query: look_up(page, query)[:3] for query in QUERIES}
    assert {query: found for query, found in firsts.items() if QUERIES[query] not in found} == {}
    assert [url for url in requests if "/runtime/" in url] == []

    for nothing in ("beholder", "<img src=x>zzz", "?!", "qz " * 5000):
        look_up(page, nothing)
        assert page.locator(".search img").count() == 0
    assert look_up(page, "beholder") == []
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Nothing found for “beholder”")


def test_the_readers_game_comes_first_and_keys_do_everything(page):
    page.goto("rules/")
    page.keyboard.press("/")
    results = page.locator(".search li")
    look_up(page, "grabbed")
    expect(results.filter(has_text="fistful")).not_to_contain_text("−2")
    assert look_up(page, "stealth")[-1] == "rules/conditions/#pathfinder"
    expect(results.last.locator("small")).to_contain_text(", for P")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="PF").click()
    page.keyboard.press("/")
    look_up(page, "grabbed")
    expect(results.filter(has_text="fistful")).to_contain_text("−2")
    assert look_up(page, "ogre")[0] == "monsters/pf1/ogre/"
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="PF")).to_be_focused()

    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_have_value("ogre")
    second = look_up(page, "choke")[1]
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url(f"**/{second}")


def test_a_result_leaves_python_running_and_a_rule_opens_over_the_tool(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("calculators/grapple-dc/")
    page.wait_for_selector('[data-python="ready"]')
    started = len(workers)
    open_search(page)
    page.keyboard.type("choke\n")
    expect(page.get_by_role("dialog", name="Strangle")).to_contain_text("passes out")
    assert "calculators/grapple-dc/" in page.url
    page.keyboard.press("Escape")

    open_search(page)
    page.keyboard.type("cm calculator\n")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Control Maximum")
    page.wait_for_selector('[data-python="ready"]')
    open_search(page)
    assert look_up(page, "roper")[0] == "monsters/5e/roper/"
    assert len(workers) == started


def test_a_lost_connection_is_not_taken_for_no_results(page):
    page.goto("rules/")
    page.route("**/gripbook/search/**", lambda route: route.abort())
    open_search(page)
    assert look_up(page, "choke") == []
    expect(page.get_by_role("dialog")).to_contain_text("Search didn't load")
    page.unroute("**/gripbook/search/**")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".search li").first).to_contain_text("Strangle")
