/** Working with the text of a form's fields, by name. */

/** @typedef {import("./form.js").Values} Values */

/** With each pair of fields in `sides` traded. @param {Values} values @param {Values} sides @returns {Values} */
export function swapped(values, sides) {
  const other = new Map(
    Object.entries(sides).flatMap(([one, two]) => [
      [one, two],
      [two, one],
    ]),
  );
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [other.get(name) ?? name, text]));
}

/** @param {Values} values @param {(name: string) => unknown} wanted @returns {Values} */
export function only(values, wanted) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => wanted(name)));
}

/** @param {string[]} names @returns {Values} */
export function blank(names) {
  return Object.fromEntries(names.map((name) => [name, ""]));
}

/** @param {Values} one @param {Values} other */
export function same(one, other) {
  return Object.keys({ ...one, ...other }).every((name) => (one[name] ?? "") === (other[name] ?? ""));
}

/** For what was read from storage or a file. @param {unknown} given @returns {given is Values} */
export function areValues(given) {
  return typeof given === "object" && given !== null && Object.values(given).every((text) => typeof text === "string");
}

/** A button may set a field to a number or a switch. @param {unknown} value */
export function textOf(value) {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}
