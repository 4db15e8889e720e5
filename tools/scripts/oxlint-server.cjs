// Asks oxlint's language server for the fixes in some files. No report of the command holds them.
const { spawn } = require("node:child_process");
const { existsSync, realpathSync } = require("node:fs");
const { dirname, extname, join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");

/** For each answer. The server says nothing about a file that it ignores. */
const PATIENCE_MS = 20_000;

function start(bin, options) {
  // Older releases have a program of its own for this.
  const own = join(dirname(realpathSync(bin)), "oxc_language_server");
  const child = spawn(...(existsSync(own) ? [own, []] : [bin, ["--lsp"]]), { stdio: ["pipe", "pipe", "ignore"] });
  const waiting = new Map();
  const ended = new Promise((_, reject) => child.on("error", reject).on("close", () => reject(new Error("it ended"))));
  ended.catch(() => {});
  child.stdin.on("error", () => {});
  const send = (message) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const receive = ({ id, method, params, result }) => {
    if (method === undefined) waiting.get(id)?.(result);
    else if (method === "textDocument/publishDiagnostics")
      waiting.get(decodeURIComponent(params.uri))?.(params.diagnostics);
    else if (id !== undefined) send({ id, result: params?.items?.map(() => options) ?? null });
  };
  let unread = Buffer.alloc(0);
  child.stdout.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (;;) {
      const [header, length] = /^.*?Content-Length: (\d+).*?\r\n\r\n/s.exec(unread.toString("latin1", 0, 200)) ?? [];
      if (!header || unread.length < header.length + Number(length)) return;
      receive(JSON.parse(unread.toString("utf8", header.length, header.length + Number(length))));
      unread = unread.subarray(header.length + Number(length));
    }
  });
  const answerTo = (key, message) => {
    const answer = new Promise((done, reject) => {
      waiting.set(key, done);
      setTimeout(() => reject(new Error("it gave no answer")), PATIENCE_MS).unref();
    });
    send(message);
    return Promise.race([answer, ended]);
  };
  let id = 0;
  const ask = (method, params) => answerTo(++id, { id, method, params });
  return { send, ask, answerTo, stop: () => child.kill("SIGKILL") };
}

/**
 * Yields each file with its fixes, as `{ code, range, actions }` in the protocol's terms, until the server fails.
 * `texts` holds the files' contents by path.
 */
exports.fixesFromServer = async function* (bin, texts, { unsafe, typeAware, configPath }) {
  const fixKind = unsafe ? "all" : "safe_fix";
  // Releases differ in the names, and pass over those that they do not know.
  const options = { enable: true, run: "onType", flags: { fix_kind: fixKind }, fixKind, typeAware, configPath };
  const { send, ask, answerTo, stop } = start(bin, options);
  const workspaceUri = pathToFileURL(process.cwd()).href;
  try {
    await ask("initialize", {
      processId: null,
      rootUri: workspaceUri,
      workspaceFolders: [{ uri: workspaceUri, name: "project" }],
      capabilities: {
        textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } } },
      },
      initializationOptions: { settings: options },
    });
    send({ method: "initialized", params: {} });
    for (const [file, text] of texts) {
      const uri = pathToFileURL(resolve(file)).href;
      const params = { textDocument: { uri, languageId: extname(file).slice(1), version: 1, text } };
      const diagnostics = await answerTo(decodeURIComponent(uri), { method: "textDocument/didOpen", params });
      // Those without a code only point to a second place of another.
      const asked = diagnostics
        .filter(({ code }) => code)
        .map(async (diagnostic) => {
          const { code, range } = diagnostic;
          const context = { diagnostics: [diagnostic], only: ["quickfix"] };
          return {
            code,
            range,
            actions: await ask("textDocument/codeAction", { textDocument: { uri }, range, context }),
          };
        });
      yield [file, await Promise.all(asked)];
    }
  } catch {
    // The other files go without edits, and are fixed by the command.
  } finally {
    stop();
  }
};
