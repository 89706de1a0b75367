"""Using a calculator's page."""


def settled(page):
    """Waits until Python is up and the answer shown is the current one. The address follows just after."""
    page.wait_for_selector('[data-python="ready"] #result[aria-busy="false"]')
    page.evaluate("new Promise((later) => setTimeout(later))")


def enter(page, **values):
    """Sets fields as a user would, unfolding any that are folded away."""
    for name, value in values.items():
        box = page.locator(f'[data-field="{name}"]')
        fold = page.locator(f'details:not([open]):has([data-field="{name}"]) > summary')
        if fold.count():
            fold.click()
        if box.locator("select").count():
            box.locator("select").select_option(str(value))
        elif box.locator("[type=radio]").count():
            box.locator(f'[value="{value}"]').check()
        elif box.locator("[type=checkbox]").count():
            box.locator("input").set_checked(value == "yes")
        else:
            box.locator("input").fill(str(value))


def tap_dice(page, *faces):
    for face in faces:
        settled(page)
        page.locator(f'#result [data-die="{face}"]').tap()
    settled(page)


def press(page, name):
    """Taps a button in the result."""
    settled(page)
    page.locator("#result").get_by_role("button", name=name).first.tap()
    settled(page)


def output(page, key):
    return page.locator(f'#result output[name="{key}"]')
