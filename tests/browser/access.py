"""Checks of whatever a page shows now. Each returns its faults, as lines to read."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.fonts import each_font

# Axe's defaults, and the one rule of WCAG 2.2 that it leaves off.
_EVERY_RULE = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
# Only colours differ between the themes.
_COLOUR_RULES = {"resultTypes": ["violations"], "runOnly": ["color-contrast", "link-in-text-block"]}
_RUN_AXE = """async options => (await axe.run(options)).violations.flatMap(({id, nodes}) =>
    nodes.slice(0, 3).map(node => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`))"""

# A table or drawing may scroll inside its own box; the page and a dialog may not.
_TOO_WIDE = """() => {
    const box = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
    if (box.scrollWidth <= box.clientWidth) return [];
    const edge = box.getBoundingClientRect().left + box.clientWidth;
    const over = [...box.querySelectorAll("*")].filter(each =>
        each.checkVisibility() && !each.closest(".scrolls *") && each.getBoundingClientRect().right > edge + 1);
    return [`${box.scrollWidth - box.clientWidth}px too wide: ${over[0]?.outerHTML.slice(0, 120)}`];
}"""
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
    for theme, options in (("dark", _COLOUR_RULES), ("light", _EVERY_RULE)):
        page.emulate_media(color_scheme=theme)
        faults += [f"{theme}: {fault}" for fault in page.evaluate(_RUN_AXE, options)]
    return faults


def width_faults(page):
    """At 320 px, and on a 360 px phone with its text doubled, in wide fonts and narrow."""
    faults = []
    for width, text in ((320, "100%"), (360, "200%")):
        page.set_viewport_size({"width": width, "height": 740})
        page.evaluate("size => { document.documentElement.style.fontSize = size; }", text)
        for font in each_font(page):
            faults += [f"{width}px, {font} text at {text}: {fault}" for fault in page.evaluate(_TOO_WIDE)]
    page.evaluate("document.documentElement.style.removeProperty('font-size')")
    return faults


def all_faults(page):
    """The page's context must ask for reduced motion."""
    return [*axe_faults(page), *width_faults(page), *page.evaluate(_MOVING), *page.evaluate(_POINTER_ONLY)]


def small_targets(page):
    """Whatever in the tool can be tapped and is under 44 px either way, once everything is unfolded."""
    return page.evaluate(_SMALL)
