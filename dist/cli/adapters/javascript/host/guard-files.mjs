// Leads the paths that the code under test uses into the mirror, and refuses writes anywhere else.
import fs from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { realPath, textOf, within } from "./paths.mjs";

/** @typedef {import("./guard.mjs").Guard} Guard */
/** @typedef {import("./mirror.mjs").Mirror} Mirror */
/** @typedef {{ need: import("./mirror.mjs").Need, follows: boolean, verb?: "delete" | "mkdir" }} Use */
/** @typedef {(given: any[], isLater?: boolean) => any[]} Routed */

/** @type {Record<string, Use>} */
const { READ, LOOK, ENTRY, CONTENT, TREE } = {
  READ: { need: "read", follows: true },
  LOOK: { need: "read", follows: false },
  ENTRY: { need: "entry", follows: false },
  CONTENT: { need: "content", follows: true },
  TREE: { need: "tree", follows: false },
};

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs.constants;

/** @param {unknown} flags */
function opening(flags) {
  const writes =
    typeof flags === "number" ? flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) : /[wa+]/.test(`${flags}`);
  return [writes && typeof flags !== "function" ? CONTENT : READ];
}

/** @type {[names: string, uses: (Use | undefined)[] | ((given: any[]) => Use[])][]} By the first arguments. */
const FUNCTIONS = [
  ["access exists stat statfs readdir opendir realpath openAsBlob", [READ]],
  ["lstat readlink", [LOOK]],
  ["open", ([, flags]) => opening(flags)],
  ["readFile", ([, options]) => opening(options?.flag)],
  ["writeFile appendFile truncate chmod chown utimes", [CONTENT]],
  ["lchmod lchown lutimes", [{ ...CONTENT, follows: false }]],
  ["mkdir", [{ ...ENTRY, verb: "mkdir" }]],
  [
    "unlink rmdir rm",
    ([, options]) => [{ ...ENTRY, verb: "delete", need: options?.recursive ? "nothing below" : "entry" }],
  ],
  ["rename", [TREE, ENTRY]],
  ["copyFile", [READ, CONTENT]],
  ["cp", [READ, { ...TREE, follows: true }]],
  ["link", [CONTENT, ENTRY]],
  ["symlink", [undefined, ENTRY]],
];

/**
 * A thread has no mirror, since it cannot change its folder.
 * @type {(guard: Guard, mirror?: Mirror) => void}
 */
export function guardFiles(guard, mirror) {
  /** @type {(given: unknown, use: Use | undefined, isLater?: boolean) => any} */
  const route = (given, use, isLater) => {
    if (!use || (use.need === "read" && !mirror?.isOpen)) return given;
    const path = textOf(given);
    if (path === undefined) return given;
    const routed = mirror ? guard.paused(() => routeInto(mirror, guard, path, use)) : path;
    if (use.need !== "read") guard.check(use.verb ?? "write", routed, use.follows);
    // The current folder may have changed by the time that the write is made.
    if (isLater && use.need !== "read" && mirror?.isOpen) return guard.paused(() => resolve(routed));
    return routed === path ? given : routed;
  };
  /** @param {unknown} result */
  const outward = (result) =>
    mirror?.isOpen && typeof result === "string" && isAbsolute(result) ? mirror.outward(result) : result;

  for (const [names, uses] of FUNCTIONS) {
    /** @type {Routed} */
    const routed = (given, isLater) => {
      const each = typeof uses === "function" ? uses(given) : uses;
      return given.map((argument, at) => route(argument, each[at], isLater));
    };
    for (const name of names.split(" ")) wrapForms(guard, name, routed);
  }
  // It takes the start of a name.
  for (const name of ["mkdtemp", "mkdtempDisposable"]) {
    wrapForms(guard, name, ([start, ...rest], isLater) => [
      String(route(`${textOf(start) ?? ""}X`, ENTRY, isLater)).slice(0, -1),
      ...rest,
    ]);
  }
  guard.wrap(fs, "realpathSync", (call, given) => outward(call(given)));
  guard.wrap(fs.promises, "realpath", (call, given) => call(given).then(outward));
  guard.wrap(fs.realpathSync, "native", (call, [path, ...rest]) =>
    outward(call([route(path, READ), ...rest])),
  );
  guardDescriptors(guard);
  guardSqlite(guard, (path, onlyReads) => route(path, onlyReads ? READ : CONTENT));
  if (!mirror) return;
  hideStandIns(guard, mirror, outward);
  guard.wrap(process, "cwd", (call) => outward(call([])));
  guard.wrap(process, "chdir", (call, [path]) => {
    const { isOpen } = mirror;
    const entered = isOpen && guard.paused(() => routeInto(mirror, guard, path, { ...ENTRY, follows: true }));
    return call([entered || path]);
  });
}

/**
 * A listing of the mirror would show each stand-in as a link, and so a search would pass it by.
 * @type {(guard: Guard, mirror: Mirror, outward: (path: unknown) => unknown) => void}
 */
function hideStandIns(guard, mirror, outward) {
  const { isSymbolicLink } = fs.Dirent.prototype;
  for (const name of /** @type {const} */ (["isFile", "isDirectory", "isSymbolicLink"])) {
    guard.wrap(fs.Dirent.prototype, name, (call, given, entry) => {
      if (!mirror.isOpen || !isSymbolicLink.call(entry)) return call(given);
      const path = resolve(`${entry.parentPath ?? entry.path}`, `${entry.name}`);
      return fs.lstatSync(path, { throwIfNoEntry: false })?.[name]() ?? call(given);
    });
  }
  /** @param {any} listed */
  const rehomed = (listed) => {
    for (const entry of mirror.isOpen && listed?.[0] instanceof fs.Dirent ? listed : [])
      for (const key of ["parentPath", "path"])
        if (Object.hasOwn(entry, key)) entry[key] = outward(entry[key]);
    return listed;
  };
  guard.wrap(fs, "readdirSync", (call, given) => rehomed(call(given)));
  guard.wrap(fs.promises, "readdir", (call, given) => call(given).then(rehomed));
}

/** @type {(mirror: Mirror, guard: Guard, path: string, use: Use) => string} */
function routeInto(mirror, guard, path, { need, follows }) {
  const { whole, real } = mirror.placeOf(path, follows);
  const isMirrored = within(mirror.root, real) && !guard.isScratch(real) && !guard.isAllowed(real);
  if (!isMirrored && (!mirror.isOpen || isAbsolute(path))) return path;
  const routed = isMirrored ? mirror.inward(real, need) : whole;
  // Messages and listings repeat the path, so it stays as it was if it leads to the same place.
  return routed === (follows ? realPath(path, true) : resolve(path)) ? path : routed;
}

/**
 * Wraps a function's three forms, each of which is refused in its own way.
 * @type {(guard: Guard, name: string, routed: Routed) => void}
 */
function wrapForms(guard, name, routed) {
  guard.wrap(fs, `${name}Sync`, (call, given) => call(routed(given)));
  guard.wrap(fs.promises, name, (call, given) => {
    try {
      return call(routed(given, true));
    } catch (error) {
      return Promise.reject(error);
    }
  });
  guard.wrap(fs, name, (call, given) => {
    let changed;
    try {
      changed = routed(given, true);
    } catch (error) {
      if (typeof given.at(-1) !== "function") throw error;
      return process.nextTick(given.at(-1), error);
    }
    return call(changed);
  });
}

/** @param {Guard} guard A file that is open only for reading can still have its mode and times changed. */
function guardDescriptors(guard) {
  /** @type {Map<number, unknown>} */
  const paths = new Map();
  /** @param {unknown} opened */
  const check = (opened) => {
    const path = textOf(opened);
    if (path !== undefined) guard.check("write", path, true);
  };
  guard.wrap(fs, "openSync", (call, given) => {
    const descriptor = call(given);
    paths.set(descriptor, given[0]);
    return descriptor;
  });
  guard.wrap(fs, "open", (call, given) => {
    const done = given.at(-1);
    /** @type {(error: unknown, descriptor: number) => void} */
    const noted = (error, descriptor) => {
      paths.set(descriptor, given[0]);
      done(error, descriptor);
    };
    return call(typeof done === "function" ? [...given.slice(0, -1), noted] : given);
  });
  guard.wrap(fs.promises, "open", async (call, given) => {
    const handle = await call(given);
    paths.set(handle.fd, given[0]);
    for (const name of ["chmod", "chown", "utimes"]) {
      guard.wrap(handle, name, async (change, values) => {
        check(given[0]);
        return change(values);
      });
    }
    return handle;
  });
  for (const name of ["fchmod", "fchown", "futimes"]) {
    wrapForms(guard, name, (given) => {
      check(paths.get(given[0]));
      return given;
    });
  }
}

/** @type {(guard: Guard, route: (path: unknown, onlyReads: boolean) => unknown) => void} It opens its files itself. */
function guardSqlite(guard, route) {
  // Loading it says that it is experimental, which the project did not ask to hear.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  process.emitWarning = emitWarning;
  guard.wrap(sqlite, "DatabaseSync", (call, [path, ...rest]) =>
    call([path === ":memory:" ? path : route(path, rest[0]?.readOnly), ...rest]),
  );
  guard.wrap(sqlite, "backup", async (call, [database, path, ...rest]) =>
    call([database, route(path, false), ...rest]),
  );
}
