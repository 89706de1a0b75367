"""Checks of whatever a page shows now. Each returns its faults, as lines to read."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.fonts import each_font

# Only colours differ between the themes.
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Axe's other defaults, and the one rule of WCAG 2.2 that it leaves off.
_OTHER_RULES = {"target-size": {"enabled": True}} | {rule: {"enabled": False} for rule in _COLOUR_RULES}
_LINES = """violations => violations.flatMap(({id, nodes}) =>
    nodes.slice(0, 3).map(node => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`))"""
# A form's fields and a table's rows are a few shapes many times over, so axe is shown each shape once.
_REPEATS = r"""() => [...document.querySelectorAll(".field, tbody > tr")].filter(each => {
    const shape = each.outerHTML.replace(/(?<!class|type|role|scope|tabindex)="[^"]+"/g, "=x")
        .replace(/>\s*[^<\s][^<]*/g, ">x");
    globalThis.shapes ??= new Set();
    if (!each.checkVisibility() || document.querySelector("dialog[open]")?.contains(each) === false) return false;
    return shapes.has(shape) || !shapes.add(shape);
})"""
_RUN_AXE = f"""async rules => {{
    // Axe would call a target too small for being half under sticky keys, from where it can be scrolled out.
    const sticky = document.querySelectorAll(".keys.submit");
    for (const each of sticky) each.style.position = "static";
    const {{ violations }} = await axe.run(
        {{ exclude: ({_REPEATS})() }}, {{ rules, resultTypes: ["violations"], selectors: false }});
    for (const each of sticky) each.removeAttribute("style");
    return ({_LINES})(violations);
}}"""
# Contrast is by far axe's slowest rule, and most text has the same type, colours and backgrounds as some other text.
# So axe is shown one sample of each look, and the rest only if it can't pass that sample.
_RUN_COLOURS = f"""async runOnly => {{
    const looks = new Map([[null, ""]]), alike = new Map(), faults = [];
    const front = [...document.querySelectorAll("body, dialog:modal")].at(-1);
    globalThis.passedLooks ??= new Set();
    // Axe won't judge text on an image, which a select's arrow is.
    const selects = document.querySelectorAll("select");
    for (const each of selects) each.style.backgroundImage = "none";
    for (const each of document.querySelectorAll("html, body, body *")) {{
        const style = getComputedStyle(each), above = looks.get(each.parentElement);
        // Whether a link with no underline stands out depends on the words around it too.
        const bare = each.matches("a") && style.display === "inline" && style.textDecorationLine === "none";
        const own = ["color", "backgroundColor", "backgroundImage", "opacity", "fontSize", "fontWeight"]
            .map(name => style[name]).join() + (bare ? each.parentElement.innerHTML : "");
        const look = above.endsWith(own) ? above : above + own;
        looks.set(each, look);
        const worded = each.matches("input, select") || [...each.childNodes].some(
            node => node.nodeType === Node.TEXT_NODE && node.data.trim());
        if ((worded || bare) && front.contains(each) && each.checkVisibility() && !passedLooks.has(look))
            (alike.get(look) ?? alike.set(look, []).get(look)).push(each);
    }}
    for (const part of [[0, 1], [1]]) {{
        const shown = [...alike].flatMap(([look, all]) => passedLooks.has(look) ? [] : all.slice(...part));
        if (!shown.length) break;
        const found = await axe.run(shown, {{ runOnly, elementRef: true, selectors: false }});
        faults.push(...({_LINES})(found.violations));
        const looksOf = results => results.flatMap(({{ nodes }}) => nodes.map(node => looks.get(node.element)));
        for (const look of looksOf(found.passes.filter(({{ id }}) => id === "color-contrast"))) passedLooks.add(look);
        for (const look of looksOf(found.violations)) passedLooks.delete(look);
    }}
    for (const each of selects) each.style.backgroundImage = "";
    return faults;
}}"""

# A table or drawing may scroll inside its own box; the page, a pane and a dialog may not.
_TOO_WIDE = """() => {
    const box = [...document.querySelectorAll("html, .pane, dialog[open]")].findLast(
        each => each.scrollWidth > each.clientWidth);
    if (!box) return [];
    const edge = box.getBoundingClientRect().left + box.clientWidth;
    const over = [...box.querySelectorAll("*")].filter(each =>
        each.checkVisibility() && !each.closest(".scrolls *, .places") &&
        each.getBoundingClientRect().right > edge + 1);
    return [`${box.scrollWidth - box.clientWidth}px too wide: ${over[0]?.outerHTML.slice(0, 120)}`];
}"""
# A line may end at a hyphen or a slash, so a word here is only letters and digits. An address or a code may break.
_BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range(), broken = new Set();
    const wraps = () => new Set([...range.getClientRects()].map(line => line.top)).size > 1;
    while (texts.nextNode()) {
        const text = texts.currentNode;
        range.selectNode(text);
        if (!text.data.trim() || text.data.startsWith("http")) continue;
        if (!wraps() || !text.parentElement.checkVisibility()) continue;
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]{2,}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (word.length < 20 && wraps())
                broken.add(`broken word: ${word} in ${text.parentElement.outerHTML.slice(0, 90)}`);
        }
    }
    return [...broken].slice(0, 5);
}"""
# Any option may be chosen. One that is wider than its select must wrap between words, and make the select taller.
_CUT_OFF = """() => {
    const selects = [...document.querySelectorAll("select")].filter(each => each.checkVisibility()).map(select => {
        const texts = [...select.options].filter(each => !each.hidden).map(each => each.text);
        return { select, room: select.offsetWidth, texts: texts.sort((a, b) => b.length - a.length) };
    });
    // All the copies are placed before any is measured, so that the page is laid out once.
    const copies = selects.map(({ select, room, texts }) => [
        [texts, "auto"], [texts.flatMap(text => text.split(" ")), "auto"], [[texts[0].repeat(2)], `${room}px`],
    ].map(([options, width]) => {
        const copy = select.cloneNode();
        copy.append(...options.map(text => new Option(text)));
        copy.style.cssText = `position: fixed; width: ${width}; min-width: 0; max-width: none; min-height: 0`;
        select.after(copy);
        return copy;
    }));
    const cut = selects.filter(({ room }, place) => {
        const [whole, words, squeezed] = copies[place];
        return (squeezed.offsetHeight > whole.offsetHeight ? words : whole).offsetWidth > room + 1;
    });
    for (const copy of copies.flat()) copy.remove();
    return cut.map(({ select, texts }) => `cut off: ${texts[0]} in ${select.outerHTML.slice(0, 60)}`);
}"""
# All in one go, so that the browser never spends time painting the enlarged page.
_WITH_TEXT_AT = """async size => {{
    // The large view fits its type to the window a frame after that is resized.
    if (document.querySelector("main.big")) for (const _ of "abc") await new Promise(requestAnimationFrame);
    document.documentElement.style.fontSize = size === "100%" ? "" : size;
    const faults = [{checks}].flatMap(check => check());
    document.documentElement.style.fontSize = "";
    return faults;
}}"""
_MOVING = """() => [...document.querySelectorAll("*")].filter(each => {
    const style = getComputedStyle(each);
    return style.animationName !== "none" || parseFloat(style.transitionDuration) || style.scrollBehavior === "smooth";
}).map(each => `moves: ${each.outerHTML.slice(0, 90)}`)"""
# What looks as if it can be tapped must be reachable with Tab too.
_POINTER_ONLY = """() => [...document.querySelectorAll("main *, dialog *")].filter(each =>
    each.checkVisibility() && getComputedStyle(each).cursor === "pointer" &&
    !each.closest("a[href], button, summary, label, input, select, [tabindex='0']")
).slice(0, 3).map(each => `no keyboard: ${each.outerHTML.slice(0, 90)}`)"""
# A tick box or a segment is tapped by its label.
_SMALL = """() => {
    for (const fold of document.querySelectorAll("main details")) fold.open = true;
    return [...document.querySelectorAll("main :is(a[href], button, summary, select, input)")].flatMap(each => {
        const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
        const small = each.checkVisibility() && Math.min(width, height) < 43.5;
        return small ? [`${Math.round(width)} by ${Math.round(height)}px: ${each.outerHTML.slice(0, 110)}`] : [];
    });
}"""


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        faults += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_COLOURS, _COLOUR_RULES)]
    return faults + page.evaluate(_RUN_AXE, _OTHER_RULES)


def width_faults(page):
    """Nothing is too wide at 320 px or with text doubled. On a common phone and a laptop, words are also whole."""
    faults = []
    for font in each_font(page):
        roomy = [(1280, "100%"), (360, "100%")] if font == "wide" else []
        for width, text in (*roomy, (320, "100%"), (360, "200%")):
            checks = [_TOO_WIDE, _BROKEN_WORDS, _CUT_OFF] if (width, text) in roomy else [_TOO_WIDE]
            page.set_viewport_size({"width": width, "height": 740})
            found = page.evaluate(_WITH_TEXT_AT.format(checks=", ".join(checks)), text)
            faults += [f"{width}px, {font} text at {text}: {fault}" for fault in found]
    return faults


def all_faults(page):
    """The page's context must ask for reduced motion."""
    return [*axe_faults(page), *width_faults(page), *page.evaluate(_MOVING), *page.evaluate(_POINTER_ONLY)]


def small_targets(page):
    """Whatever in the tool can be tapped and is under 44 px either way, once everything is unfolded."""
    return page.evaluate(_SMALL)
