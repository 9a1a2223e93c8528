/** Handles a failed cart edit by doing nothing: the drawer shows it, as the cart's `error`. */
export function shownInDrawer(): void {}
