/** Whether an event is for one of the page's own controls under the handheld. */
export function isInFooter(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("footer") !== null;
}

/** Takes the focus from the page's own controls, so that Space and Enter work the game. */
export function giveKeysBack(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Gives the keys back after a click on one of the page's controls, and on Escape after Tab has reached one. */
export function keepKeysForTheGame(): void {
  addEventListener("click", ({ detail, target }) => {
    // A click that a key made has no detail, and a list that lost the focus would close.
    if (detail > 0 && !(target instanceof HTMLSelectElement)) setTimeout(giveKeysBack);
  });
  document.addEventListener("keydown", (event) => {
    if (event.code !== "Escape" || !isInFooter(event.target)) return;
    // The game listens on the window, and must not also pause or go back.
    event.stopPropagation();
    giveKeysBack();
  });
}
