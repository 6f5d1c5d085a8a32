// The addresses of routes.py. The back end may have another origin than the page.
import env from "$/env.json";
import { getBackendURL, getToken } from "$/utils/state";

export const routeUrl = (path) => new URL(`_jigsaw/${path}`, getBackendURL(env.PING)).href;

export const imageUrl = (gameId, name) => routeUrl(`${gameId}/images/${name}`);

export function playerSecret() {
  try {
    return localStorage.getItem("player") ?? getToken();
  } catch {
    return getToken();
  }
}
