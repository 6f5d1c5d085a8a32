/**
 * Puts a choice into the address, for Back and for a reload. Going through the router would load
 * the page again.
 * @param {Record<string, string>} choice
 */
export function keepChoice(choice) {
  const query = new URLSearchParams(Object.entries(choice).filter(([, value]) => value));
  history.replaceState(history.state, "", `${location.pathname}?${query}`);
}
