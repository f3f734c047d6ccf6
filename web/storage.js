// Stores the game's saves in IndexedDB. src/store/backend.rs describes the jobs and their replies.

import { openDB } from "idb";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {"Missing" | "Blocked" | { Text: string }} Contents */
/** @typedef {{ name: string, expected: Contents, text: string, number: number }} Write */
/** @typedef {{ List: string } | { Read: string[] } | { Write: Write[] }} Job */

const DATABASE = "fleeting";
const FILES = "files";
/** Without this, a browser reports a write as done before it has reached the disk. */
const DURABLE = /** @type {const} */ ({ durability: "strict" });
/** Earlier versions saved in localStorage, with this in front of each name. */
const OLD_PREFIX = "fleeting/";

/** IndexedDB itself tells no other tab of a write. */
const otherTabs = new BroadcastChannel("fleeting saves");

/** @type {Promise<Database> | undefined} */
let connection;
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

async function connect() {
  const database = await openDB(DATABASE, 1, {
    upgrade: (empty) => empty.createObjectStore(FILES),
    // A later version in another tab cannot upgrade the database while this connection is open.
    blocking: () => database.close(),
  });
  await moveFromLocalStorage(database);
  return database;
}

/**
 * Runs `work` in a transaction, and waits until that has been committed.
 * @template T
 * @template {"readonly" | "readwrite"} Mode
 * @param {Database} database
 * @param {Mode} mode
 * @param {(files: import("idb").IDBPObjectStore<unknown, [string], string, Mode>) => Promise<T>} work
 */
async function transact(database, mode, work) {
  const transaction = database.transaction(/** @type {string} */ (FILES), mode, DURABLE);
  const [result] = await Promise.all([work(transaction.store), transaction.done]);
  return result;
}

/**
 * Copies the saves of an earlier version in one transaction, and removes them only once that is committed. A tab
 * of that version may still be saving, so a file that differs from its copy is set aside for the game to merge.
 * @param {Database} database
 */
async function moveFromLocalStorage(database) {
  const saves = Object.entries(localStorage).filter(([key]) => key.startsWith(OLD_PREFIX));
  if (saves.length === 0) return;
  await transact(database, "readwrite", (files) => {
    const copies = saves.map(async ([key, text]) => {
      const name = key.slice(OLD_PREFIX.length);
      const copied = await files.get(name);
      if (copied !== text) await files.put(text, copied === undefined ? name : `unmerged/${name}`);
    });
    return Promise.all(copies);
  });
  for (const [key, text] of saves) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/**
 * @param {string | undefined} text
 * @returns {Contents}
 */
const contentsOf = (text) => (text === undefined ? "Missing" : { Text: text });

/**
 * @param {Database} database
 * @param {Job} job
 */
async function run(database, job) {
  if ("List" in job) {
    const inFolder = IDBKeyRange.bound(`${job.List}/`, `${job.List}/\uffff`);
    return { Listed: { names: await database.getAllKeys(FILES, inFolder) } };
  }
  if ("Read" in job) {
    const texts = await transact(database, "readonly", (files) => Promise.all(job.Read.map((name) => files.get(name))));
    return { Read: job.Read.map((name, index) => [name, contentsOf(texts[index])]) };
  }
  const outcomes = await transact(database, "readwrite", (files) => {
    const writes = job.Write.map(async (write) => {
      const found = contentsOf(await files.get(write.name));
      if (JSON.stringify(found) !== JSON.stringify(write.expected)) return [write, { Outdated: found }];
      await files.put(write.text, write.name);
      return [write, "Written"];
    });
    return Promise.all(writes);
  });
  otherTabs.postMessage("saved");
  return { Wrote: outcomes };
}

/**
 * The reply when storage is blocked or full.
 * @param {Job} job
 */
function refusalOf(job) {
  if ("List" in job) return { Listed: { names: null } };
  if ("Read" in job) return { Read: job.Read.map((name) => [name, "Blocked"]) };
  return { Wrote: job.Write.map((write) => [write, "Failed"]) };
}

/** @param {Job} job */
async function runOrRefuse(job) {
  try {
    return await run(await (connection ??= connect()), job);
  } catch {
    // The browser may have closed the connection, as when the player clears the site's data.
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    return refusalOf(job);
  }
}

/**
 * Runs the jobs one at a time, whether or not the tab is drawing frames.
 * @param {string} job as JSON
 */
export function runStorageJob(job) {
  const reply = lastJob.then(() => runOrRefuse(JSON.parse(job)));
  lastJob = reply;
  return reply.then((fields) => JSON.stringify(fields));
}

/** @param {() => void} changed is called when another tab may have saved something */
export function watchStorage(changed) {
  otherTabs.addEventListener("message", changed);
  // A page that Back brings out of the browser's cache has missed the messages of its time there.
  window.addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
