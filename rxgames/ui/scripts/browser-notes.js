// What sort of browser this is, and the way from an app's own browser to the real one.
import { playerSecret } from "./backend.js";
import { remembers } from "./storage.js";
import { createStore, useInBrowser } from "./store.js";

// Android's web view says "wv". Most apps on iOS leave out "Safari", and the rest give their name.
const IN_APP = /; wv\)|KAKAOTALK|\(inapp|DaumApps|\bLine\/|Instagram|FBA[NV]|MicroMessenger/i;
const IOS = /iPhone|iPad|iPod/;

function isInApp() {
  const agent = navigator.userAgent;
  const onHomeScreen = "standalone" in navigator && navigator.standalone;
  return IN_APP.test(agent) || (IOS.test(agent) && !agent.includes("Safari/") && !onHomeScreen);
}

export const useInApp = () => useInBrowser(isInApp, false);
export const useRemembers = () => useInBrowser(remembers, true);

/** `link` is for copying. `opener` has the device open it in the real browser, where it can. */
const wayOut = createStore({ link: "", opener: "" });

export const useWayOut = wayOut.use;

/**
 * The link is the player's private one. It leads here by way of the lobby (player.js), because a
 * game's page would seat the real browser's own player before it had asked about the link.
 */
export function findWayOut() {
  const link = new URL(`/#player=${playerSecret()}`, location.href);
  link.searchParams.set("next", location.pathname.replace(/(.)\/$/, "$1") + location.search);
  wayOut.set({ link: link.href, opener: openerOf(link) });
}

/**
 * The app or the system reads these addresses on the device. None may name another host, or a
 * fallback on the web, because the secret is in them.
 * @param {URL} link
 */
function openerOf(link) {
  const agent = navigator.userAgent;
  const { protocol, host, search, hash } = link;
  if (/KAKAOTALK/i.test(agent)) {
    return `kakaotalk://web/openExternal?url=${encodeURIComponent(link.href)}`;
  }
  if (/\bLine\//.test(agent)) return `${link.origin}/${search}&openExternalBrowser=1${hash}`;
  if (agent.includes("Android")) {
    return `intent://${host}/${search}${hash}#Intent;scheme=${protocol.slice(0, -1)};end`;
  }
  return IOS.test(agent) ? `x-safari-${link.href}` : "";
}
