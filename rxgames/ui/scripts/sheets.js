/** @type {(ref: React.RefObject<Element | null>) => HTMLElement | null | undefined} */
export const sheetAround = (ref) => ref.current?.closest("[popover]");

/**
 * Closes the sheet that is open, and opens another. A `popovertarget` would leave both open.
 * @param {string} name
 */
export function showInstead(name) {
  /** @type {HTMLElement | null} */ (document.querySelector(".sheet:popover-open"))?.hidePopover();
  document.getElementById(name)?.showPopover();
}
