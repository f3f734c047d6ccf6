// Links to games.

import { publicAddress } from "./page.js";

/**
 * Returns `base` with this game in place of its query and its fragment. A stray parameter, such as one that a social
 * site has added, is therefore never passed on.
 * @param {string} base
 * @param {string} tail as src/play/link.rs writes it
 */
export function withGame(base, tail) {
  const address = new URL(base);
  [address.search, address.hash] = tail.split("#");
  return address.href;
}

/**
 * The public address is preferred, because the address of an embedded page often changes at every upload.
 * @param {string} tail
 */
export const linkToShare = (tail) => withGame(publicAddress || location.href, tail);

/** The site, with no game. */
export const siteToShare = () => linkToShare("#");
