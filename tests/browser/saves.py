"""Scripts that fill a browser's storage, and read all of it back."""

from tests.browser.scripts import script

# A monster of about 1,900 characters, and a fight of 150 entries and about 30,000.
FILL = f"""async (monsters, fights) => {{
    const {{ Shelf }} = {script("store.js")};
    const {{ openStorage, patiently }} = {script("storage.js")};
    await openStorage();
    for (let number = 0; number < monsters; number++) {{
        const name = `Eel ${{number}}`;
        const data = {{ creature: {{ name, system: "osr", text: "~".repeat(1750) }}, row: {{ name, game: "osr" }} }};
        await patiently(() => new Shelf("monster", 2).open().save(data));
    }}
    for (let number = 0; number < fights; number++) {{
        const log = Array.from({{ length: 150 }}, (_, at) => ({{ text: `${{number}} ${{at}}`.padEnd(190, "~") }}));
        const data = {{ origin: `old-${{number}}`, undone: 0, entries: 150, about: {{ title: `Fight ${{number}}` }} }};
        await patiently(() => new Shelf("fight", 2).open().save(data, log));
    }}
    return monsters + fights;
}}"""

# Each key with a digest of its text.
EVERYTHING = f"""async () => {{
    await {script("storage.js")}.openStorage();
    const {{ allRecords, isWorthKeeping }} = {script("backup/kinds.js")};
    const items = allRecords().filter(isWorthKeeping).flatMap((record) => Object.entries(record.items()));
    const hash = (text) => crypto.subtle.digest("SHA-1", new TextEncoder().encode(text));
    const digest = async (text) => new Uint32Array(await hash(text))[0];
    return Object.fromEntries(await Promise.all(items.map(async ([key, text]) => [key, await digest(text)])));
}}"""
