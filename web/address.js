// Links to games.

import { publicAddress } from "./page.js";

const GAME_PARAMETERS = ["game", "day", "you", "resigned", "opening", "against", "sender", "helped", "room", "server"];

/**
 * Returns `base` with this game in place of any other. Query parameters that are not the game's are kept.
 * @param {string} base
 * @param {string} tail as src/play/link.rs writes it
 */
export function withGame(base, tail) {
  const address = new URL(base);
  const [query, fragment] = tail.split("#");
  for (const name of GAME_PARAMETERS) address.searchParams.delete(name);
  for (const [name, value] of new URLSearchParams(query)) address.searchParams.set(name, value);
  address.hash = fragment;
  return address.href;
}

/**
 * The public address is preferred, because the address of an embedded page often changes at every upload.
 * @param {string} tail
 */
export const linkToShare = (tail) => withGame(publicAddress || location.href, tail);

/** The site, with no game. */
export const siteToShare = () => linkToShare("#");
