// Runs a batch of programs in one process, each in a fresh context. The protocol is in docs/languages.md.

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

const HANG_MILLISECONDS = 30;
const MAX_PATIENCE = 16;
const MAX_CALLBACKS = 200;
const MAX_OUTPUT = 4000;
const ENDLESS_OUTPUT = 200_000;
const FLUSH_EVERY = 32;
const LEAST_FREE_BLOCKS = 256;
const MAX_KEPT_PAGES = 2 ** 15;
const LINGER_POLLS = 50;
const GAVE_UP = 75;
const WRAPPER = ["exports", "require", "module", "__filename", "__dirname"];
const ERROR_TYPE = /^\[?(\w*(?:Error|Exception))\b.*/;
const INLINE_MODULE = /^data:(?:text|application)\/javascript,(.*)/s;
const LOADED_NAME = /(?<=\b(?:require|import|getBuiltinModule)\(\s*["'`])[\w:/]+/g;
const NOTHING = new vm.Script("");
const ENQUEUE = new vm.Script("(async (job) => { await 0; job(); })");

const ownGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeGlobals = new Set(Object.getOwnPropertyNames(globalThis).filter((name) => !ownGlobals.has(name)));
const [batchFile, esbuildBin] = process.argv.slice(2);
const pairs = JSON.parse(fs.readFileSync(batchFile, "utf8"));
const home = path.resolve("run");
const turn = () => new Promise(setImmediate);

/** Makes the clock and the dice the same for both versions of a program. Runs inside the context. */
function pinChance(now) {
  let state = 1;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  Date.now = () => now();
  Date.prototype.constructor = globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  });
}
const PIN_CHANCE = new vm.Script(`(${pinChance})`);

/** Node's own objects come from another realm, where a plain run has only one. */
function bridgeInstanceof(context) {
  for (const name of ["Object", "Array", "Function", "Promise", "Uint8Array", "Error", "TypeError", "RangeError"]) {
    const own = context[name];
    Object.defineProperty(own, Symbol.hasInstance, {
      configurable: true,
      value(value) {
        const isOrdinary = Function.prototype[Symbol.hasInstance].call(this, value);
        return isOrdinary || (this === own && value instanceof globalThis[name]);
      },
    });
  }
}

/** Timers in virtual time. */
class Clock {
  now = 0;
  timers = new Set();

  add(callback, delay, args, repeats) {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function.');
    const timer = { due: this.now + delay, delay, repeats, run: () => callback.apply(timer, args) };
    Object.assign(timer, { ref: () => timer, unref: () => this.clear(timer) ?? timer });
    this.timers.add(timer);
    return timer;
  }

  clear = (timer) => void this.timers.delete(timer);

  /** Moves on to the next timer, and gives its callback. */
  advance() {
    const timer = [...this.timers].reduce((first, other) => (other.due < first.due ? other : first));
    this.now = timer.due;
    this.timers.delete(timer);
    if (timer.repeats) this.timers.add(Object.assign(timer, { due: this.now + timer.delay }));
    return timer.run;
  }

  functions() {
    const delayOf = (delay) => (delay >= 1 && delay < 2 ** 31 ? Math.trunc(delay) : 1);
    return {
      setTimeout: (callback, delay, ...args) => this.add(callback, delayOf(delay), args, false),
      setInterval: (callback, delay, ...args) => this.add(callback, delayOf(delay), args, true),
      setImmediate: (callback, ...args) => this.add(callback, 0, args, false),
      clearTimeout: this.clear,
      clearInterval: this.clear,
      clearImmediate: this.clear,
    };
  }
}

/** One run of one program. */
class Run {
  stdout = "";
  /** The status, the type of error and its message, once the program has ended. */
  ending = null;
  usesModules = false;
  clock = new Clock();
  ticks = [];
  made = new Map();
  context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });

  constructor(text, filename, timeout) {
    Object.assign(this, { text, filename, timeout });
    const { context } = this;
    // Defining only the globals that the text names is much quicker than defining them all.
    const words = new Set(text.match(/\w+/g));
    for (const name of words) {
      if (name !== "console" && !nodeGlobals.has(name)) continue;
      Object.defineProperty(context, name, { value: this.global(name), writable: true, configurable: true });
    }
    if (words.has("instanceof")) bridgeInstanceof(context);
    if (words.has("Date") || words.has("random")) PIN_CHANCE.runInContext(context)(() => 1.7e12 + this.clock.now);
  }

  end(status, error = null, message = "") {
    this.ending ??= { status, error, message };
  }

  fail(thrown) {
    if (thrown?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return this.end("hang");
    const [message, type] = (util.types.isNativeError(thrown) && ERROR_TYPE.exec(util.inspect(thrown))) || [];
    this.end(1, type, message?.slice(0, 200));
  }

  write = (text) => {
    if (this.ending) return true;
    this.stdout += text;
    if (this.stdout.length > ENDLESS_OUTPUT) this.exit("hang");
    return true;
  };

  exit(status) {
    this.end(status);
    throw new Error("The program has ended.");
  }

  once(key, make) {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key);
  }

  enqueue(callback) {
    const enqueue = this.once("enqueue", () => ENQUEUE.runInContext(this.context));
    enqueue(() => {
      try {
        callback();
      } catch (error) {
        this.fail(error);
      }
    });
  }

  global(name) {
    if (name === "global") return this.context;
    if (name === "console" || name === "process") return this.builtin(name);
    if (name === "queueMicrotask") return (callback) => this.enqueue(callback);
    return this.builtin("timers")[name] ?? globalThis[name];
  }

  builtin(specifier) {
    const name = specifier.replace(/^node:/, "");
    return this.once(`node:${name}`, () => {
      if (name === "console") return this.newConsole();
      if (name === "process") return this.newProcess();
      if (name === "timers") return this.clock.functions();
      if (name === "module") return { ...require(specifier), createRequire: () => this.newRequire() };
      this.usesModules = true;
      if (name === "timers/promises") return this.newTimerPromises();
      const shared = require(specifier);
      // A copy keeps a program that patches a module from reaching the next.
      return typeof shared === "object" ? { ...shared } : shared;
    });
  }

  newConsole() {
    // A real console is slow to make, and most programs only log.
    if (!/\bconsole\b(?!\.log\()/.test(this.text))
      return { log: (...args) => void this.write(`${util.format(...args)}\n`) };
    const streams = { stdout: { write: this.write }, stderr: { write() {} } };
    return new Console({ ...streams, ignoreErrors: false, colorMode: false });
  }

  newProcess() {
    const { platform, arch, version, versions, execPath, hrtime } = process;
    const facade = {
      ...{ platform, arch, version, versions, execPath, hrtime },
      env: { ...process.env },
      argv: [execPath, this.filename],
      stdout: { write: this.write },
      stderr: { write: () => true },
      exitCode: undefined,
      exit: (status) => this.exit(Number(status ?? facade.exitCode ?? 0) & 255),
      cwd: () => home,
      on: () => facade,
      once: () => facade,
      nextTick: (callback, ...args) => void this.ticks.push(() => callback(...args)),
      getBuiltinModule: (name) => (isBuiltin(name) ? this.builtin(name) : undefined),
    };
    return facade;
  }

  newTimerPromises() {
    const { setTimeout, setImmediate } = this.builtin("timers");
    return {
      setTimeout: (delay, value) => new this.context.Promise((resolve) => setTimeout(resolve, delay, value)),
      setImmediate: (value) => new this.context.Promise((resolve) => setImmediate(resolve, value)),
    };
  }

  newRequire() {
    const real = createRequire(this.filename);
    return Object.assign((name) => (isBuiltin(name) ? this.builtin(name) : real(name)), { resolve: real.resolve });
  }

  link = (specifier) => {
    const inline = INLINE_MODULE.exec(specifier)?.[1];
    if (inline !== undefined) {
      return this.once(specifier, () => new vm.SourceTextModule(decodeURIComponent(inline), { context: this.context }));
    }
    if (!isBuiltin(specifier)) throw new Error(`Cannot find package '${specifier}'`);
    const exported = this.builtin(specifier);
    return this.once(exported, () => {
      const entries = Object.entries({ ...exported, default: exported });
      const module = new vm.SyntheticModule(
        entries.map(([name]) => name),
        () => {
          for (const [name, value] of entries) module.setExport(name, value);
        },
        { context: this.context },
      );
      return module;
    });
  };

  importModuleDynamically = async (specifier) => {
    this.usesModules = true;
    const module = this.link(specifier);
    if (module.status === "unlinked") await module.link(this.link);
    module.evaluate();
    return module;
  };

  /** What compiles a program gives a function that starts it, and throws for one that is not valid. */
  compileScript() {
    const { text, filename, context, importModuleDynamically } = this;
    const main = vm.compileFunction(text, WRAPPER, { filename, parsingContext: context, importModuleDynamically });
    return () => {
      const module = Object.assign(new context.Object(), { exports: new context.Object() });
      const load = Object.assign(this.newRequire(), { main: module });
      this.step(() => main.call(module.exports, module.exports, load, module, filename, home));
    };
  }

  compileModule() {
    const { text, filename, context, importModuleDynamically } = this;
    const initializeImportMeta = (meta) => Object.assign(meta, { dirname: home, filename, url: `file://${filename}` });
    const options = { identifier: filename, context, importModuleDynamically, initializeImportMeta };
    const module = new vm.SourceTextModule(text, options);
    return async () => {
      await module.link(this.link);
      this.suspended = /\bawait\b/.test(text);
      module.evaluate({ timeout: this.timeout }).then(
        () => {
          this.suspended = false;
        },
        (error) => this.fail(error),
      );
      // The result of `evaluate` reaches this realm only through the context's queue.
      if (module.status === "errored" || this.suspended) NOTHING.runInContext(context);
    };
  }

  /** One turn of the event loop: a callback, then the ticks, then the promise jobs. */
  step(callback) {
    this.enqueue(() => {
      callback?.();
      while (this.ticks.length > 0) this.ticks.shift()();
    });
    NOTHING.runInContext(this.context, { timeout: this.timeout });
  }

  async drain() {
    const isReading = () => process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind));
    for (let callbacks = 0; ; callbacks++) {
      // Rejections that nothing handled are reported during this turn.
      await turn();
      for (let quiet = 0; this.usesModules && quiet < 2 && !this.ending; quiet = isReading() ? 0 : quiet + 1) {
        this.step();
        await turn();
      }
      if (this.ending || this.ticks.length + this.clock.timers.size === 0) return;
      if (callbacks > MAX_CALLBACKS) return this.end("hang");
      this.step(this.ticks.length > 0 ? undefined : this.clock.advance());
    }
  }

  async finish(start) {
    try {
      await start();
      await this.drain();
    } catch (error) {
      this.fail(error);
    }
    // Node exits with 13 when a top-level `await` never settles.
    this.end(Number(this.made.get("node:process")?.exitCode ?? (this.suspended ? 13 : 0)));
  }
}

/** Like Node, this takes a .js file for a script unless only a module can hold its syntax. */
function compile(run, extension) {
  const ways = { cjs: [run.compileScript], js: [run.compileScript, run.compileModule] }[extension];
  for (const way of ways ?? [run.compileModule]) {
    try {
      return way.call(run);
    } catch {}
  }
  return null;
}

function takeFiles() {
  const files = {};
  for (const name of fs.readdirSync(home, { recursive: true })) {
    if (fs.lstatSync(name).isFile()) files[name] = fs.readFileSync(name, "latin1").slice(0, MAX_OUTPUT);
  }
  for (const name of fs.readdirSync(home)) fs.rmSync(name, { recursive: true });
  return files;
}

const memoryUse = fs.openSync("/proc/self/statm");
const memoryLine = Buffer.alloc(128);

/** The pages that count against the limit on memory. */
function dataPages() {
  const length = fs.readSync(memoryUse, memoryLine, { position: 0 });
  return Number(memoryLine.toString("latin1", 0, length).split(" ")[5]);
}

const countProcesses = () => fs.readdirSync("/proc").length;
let ownProcesses;
const hasRoom = (folder) => fs.statfsSync(folder).bavail >= LEAST_FREE_BLOCKS;
// A remote machine may lack one.
const scratchFolders = ["/tmp", "/dev/shm"].filter(fs.existsSync).filter(hasRoom);

/** Whether a program left processes running, or a disk full. */
async function isSpoilt() {
  for (let polls = 0; countProcesses() > ownProcesses; polls++) {
    if (polls === LINGER_POLLS) return true;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return !scratchFolders.every(hasRoom);
}

const lines = [];
const flush = () => new Promise((resolve) => process.stdout.write(lines.splice(0).join(""), resolve));

/** Ends the batch. This program is then run alone, and the rest in a new sandbox. */
async function giveUp() {
  await flush();
  process.exit(GAVE_UP);
}

let current;

async function observe(text, extension, patience = 1) {
  if (text === null) return null;
  // A first load may be slow, and interrupting it would leave half a module to the later programs.
  for (const name of text.match(LOADED_NAME) ?? []) if (isBuiltin(name)) require(name);
  const [started, pages] = [process.cpuUsage(), dataPages()];
  const run = new Run(text, path.join(home, `main.${extension}`), HANG_MILLISECONDS * patience);
  current = run;
  const start = compile(run, extension);
  if (!start) return null;
  await run.finish(start);
  if (dataPages() - pages > MAX_KEPT_PAGES || (run.usesModules && (await isSpoilt()))) await giveUp();
  const files = run.usesModules ? takeFiles() : {};
  const { status, error, message } = run.ending;
  if (status === "hang" && patience < MAX_PATIENCE) {
    // On a busy machine, the time may have gone to other processes.
    const { user, system } = process.cpuUsage(started);
    if ((user + system) / 1000 < HANG_MILLISECONDS * 0.8) return observe(text, extension, patience * 4);
  }
  const { stdout } = run;
  const digest = stdout.length > MAX_OUTPUT ? require("node:zlib").crc32(stdout) : "";
  return [`${stdout.slice(0, MAX_OUTPUT)}${digest}`, status, error, files, message];
}

/** The JavaScript for a TypeScript program, or null for one that is not valid. */
async function transpile(text) {
  const esbuild = createRequire(fs.realpathSync(esbuildBin))("esbuild");
  try {
    return (await esbuild.transform(text, { loader: "ts", target: "node20", logLevel: "silent" })).code;
  } catch (failure) {
    if (failure.errors) return null;
    throw failure;
  }
}

async function main() {
  const runnable = await Promise.all(
    pairs.map(async ([extension, ...texts]) =>
      extension === "ts"
        ? ["mjs", ...(await Promise.all(texts.map((text) => text && transpile(text))))]
        : [extension, ...texts],
    ),
  );
  fs.mkdirSync(home);
  process.chdir(home);
  process.on("unhandledRejection", (reason) => current.fail(reason));
  process.on("uncaughtException", (error) => current.fail(error));
  ownProcesses = countProcesses();
  for (const [extension, original, fixed] of runnable) {
    const before = await observe(original, extension);
    const after = before?.[1] === 0 ? await observe(fixed, extension) : null;
    if (lines.push(`${JSON.stringify([before, after])}\n`) === FLUSH_EVERY) await flush();
  }
  await flush();
}

main().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
