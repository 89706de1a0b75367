/**
 * A sheet's Print button, since a phone hides that command in a menu.
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  main.querySelector("[data-print]")?.addEventListener("click", () => window.print(), { signal });
}
