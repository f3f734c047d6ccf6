// scripts/web writes build.js.

/** The name of this build's folder, which is a checksum of its files. */
export const build: string;
export const packBytes: number;
/** Where shared links lead. If it is empty, they lead to wherever the page is. */
export const publicAddress: string;
/** The server of live games. If it is empty, that is wherever the page is. */
export const liveServer: string;
/** The `page-` messages, by language and id. */
export const messages: Record<string, Record<string, string>>;
