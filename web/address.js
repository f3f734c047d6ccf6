// Links to games.

import { publicAddress } from "./page.js";

const GAME_PARAMETERS = ["game", "you", "resigned", "opening", "room", "server"];

/**
 * `base` with this game in place of any other. A host's own parameters stay.
 * @param {string} base
 * @param {string} tail as src/store/link.rs writes it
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
 * A frame's own address is often one that its host changes at every upload, or keeps from visitors.
 * @param {string} tail
 */
export const linkToShare = (tail) => withGame(publicAddress || location.href, tail);

/** The site, with no game. */
export const siteToShare = () => linkToShare("#");
