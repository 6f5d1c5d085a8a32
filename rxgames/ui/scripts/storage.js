/** Whether what is stored outlives the page. It does not in the stand-in of memory-storage.js. */
export const remembers = () => Boolean(globalThis.Storage) && localStorage instanceof Storage;

/** @type {(storage: Storage, key: string) => any} Null if nothing is there, or it is no JSON. */
export function stored(storage, key) {
  try {
    return JSON.parse(storage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(storage: Storage, key: string, value: unknown) => boolean} False if it is full. */
export function keep(storage, key, value) {
  try {
    // Reflex sends an undefined argument as null, where JSON would leave it out.
    const json = JSON.stringify(value, (_, part) => part ?? null);
    if (value === null) storage.removeItem(key);
    else storage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}
