// Keeps SQLite's files in the browser's private file system, so that a commit is durable when it returns.

/** @import { Python } from "./python.js" */

export const FOLDER = "/browser-storage";
/** A handle cannot be had without awaiting, so all that SQLite may create are opened first. */
const NAMES = ["library.sqlite3", "library.sqlite3-wal", "library.sqlite3-journal"];
const [RETRY_MS, MOST_RETRIES] = [100, 150];
const [EIO, ENOSPC] = [29, 51]; // Emscripten's numbers.

/** @typedef {{directory: FileSystemDirectoryHandle, handles: Map<string, FileSystemSyncAccessHandle>}} Store */

/**
 * @param {string} name Of a directory, which is this site's alone.
 * @returns {Promise<Store>}
 */
export async function openStore(name) {
  const directory = await (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
  const handles = new Map();
  for (const file of NAMES) handles.set(file, await handleOf(directory, file));
  return { directory, handles };
}

/**
 * A handle is exclusive, and that of a page just reloaded takes a moment to be let go.
 * @param {FileSystemDirectoryHandle} directory
 * @param {string} name
 */
async function handleOf(directory, name) {
  const file = await directory.getFileHandle(name, { create: true });
  for (let retries = 0; ; retries++) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!isHeld(error) || retries === MOST_RETRIES) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** @param {unknown} error WebKit has its own name for it. */
export function isHeld(error) {
  return error instanceof DOMException && /NoModificationAllowed|InvalidState/.test(error.name);
}

/**
 * Make FOLDER. An empty handle stands for a file that does not exist; any other file stays in memory.
 * @param {Python} FS
 * @param {Store} store
 */
export async function mount(FS, { directory, handles }) {
  const folder = FS.mkdir(FOLDER);
  const inMemory = folder.node_ops;
  folder.node_ops = {
    ...inMemory,
    /** @type {(parent: Python, name: string, mode: number, device: number) => Python} */
    mknod(parent, name, mode, device) {
      const [node, handle] = [inMemory.mknod(parent, name, mode, device), handles.get(name)];
      if (handle) attach(FS, node, handle);
      return node;
    },
    /** @type {(parent: Python, name: string) => void} */
    unlink(parent, name) {
      if (handles.has(name)) {
        const node = parent.contents[name];
        node.node_ops.setattr(node, { size: 0 });
        node.stream_ops.fsync();
      }
      inMemory.unlink(parent, name);
    },
  };
  // The copies made before upgrades are only named here, so that none is made twice.
  for await (const name of directory.keys())
    if (handles.get(name)?.getSize() !== 0) FS.create(`${FOLDER}/${name}`);
}

/**
 * @param {Python} FS
 * @param {Python} node
 * @param {FileSystemSyncAccessHandle} handle
 */
function attach(FS, node, handle) {
  /** @type {<T>(act: () => T) => T} */
  const withErrno = (act) => {
    try {
      return act();
    } catch (error) {
      throw new FS.ErrnoError(/** @type {Error} */ (error).name === "QuotaExceededError" ? ENOSPC : EIO);
    }
  };
  // Emscripten's own stat and seek read the size from here.
  node.usedBytes = handle.getSize();
  node.node_ops = {
    ...node.node_ops,
    /** @type {(node: Python, change: {size?: number}) => void} */
    setattr(_, { size }) {
      if (size === undefined) return;
      withErrno(() => handle.truncate(size));
      node.usedBytes = size;
    },
  };
  /** @typedef {(stream: Python, heap: Int8Array, start: number, length: number, at: number) => number} Transfer */
  node.stream_ops = {
    llseek: node.stream_ops.llseek,
    /** @type {Transfer} */
    read: (_, heap, start, length, at) =>
      withErrno(() => handle.read(heap.subarray(start, start + length), { at })),
    /** @type {Transfer} */
    write(_, heap, start, length, at) {
      const written = withErrno(() => handle.write(heap.subarray(start, start + length), { at }));
      // Some browsers report full storage by the count alone.
      if (written !== length) throw new FS.ErrnoError(ENOSPC);
      node.usedBytes = Math.max(node.usedBytes, at + length);
      return length;
    },
    fsync() {
      withErrno(() => handle.flush());
      return 0;
    },
  };
}

/**
 * Store any copy that the library has made of itself before an upgrade, and drop it from memory.
 * @param {Python} FS
 * @param {Store} store
 */
export async function keepCopies(FS, { directory }) {
  for (const name of FS.readdir(FOLDER)) {
    const copy = /-before-.*\.sqlite3$/.test(name) && FS.readFile(`${FOLDER}/${name}`);
    if (!copy?.length) continue;
    const handle = await handleOf(directory, name);
    try {
      handle.write(copy);
      handle.flush();
    } finally {
      handle.close();
    }
    FS.truncate(`${FOLDER}/${name}`, 0);
  }
}
