// The addresses of routes.py. The back end may have another origin than the page.
import { backendUrl, fetched } from "../../ui/scripts/backend.js";

export const route = (gameId, name) => `_jigsaw/${gameId}/${name}`;

export const imageUrl = (gameId, name) => backendUrl(route(gameId, `images/${name}`)).href;

export async function bitmapOf(gameId, name, signal = undefined) {
  const response = await fetched(route(gameId, `images/${name}`), signal);
  return createImageBitmap(await response.blob(), { premultiplyAlpha: "premultiply" });
}
