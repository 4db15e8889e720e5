import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer, isIPv6, type Socket } from "node:net";
import { endianness } from "node:os";
import { probe } from "../toolchain/run.js";

const TABLES = ["/proc/net/tcp", "/proc/net/tcp6"] as const;
/** The kernel writes a table in pieces, and can skip a row while other sockets come and go. */
const READINGS = 3;

type Connection = Pick<Socket, "localAddress" | "localPort" | "remoteAddress" | "remotePort">;

/** One spelling for an address and port. An IPv6 socket can hold an IPv4 address. */
function endOf(address = "", port = 0): string {
  const host = isIPv6(address) ? new URL(`http://[${address}]`).host : new URL(`http://[::ffff:${address}]`).host;
  return `${host}:${port}`;
}

/** The kernel prints an address as 32-bit words in this machine's order. */
function endInTable(text: string): string {
  const [words = "", port = ""] = text.split(":");
  const bytes = Buffer.from(words, "hex");
  if (endianness() === "LE") bytes.swap32();
  const address = bytes.length === 4 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
  return endOf(address, Number.parseInt(port, 16));
}

/** The account that holds the other end, by Linux's tables of sockets. */
async function accountInTables({ localAddress, localPort, remoteAddress, remotePort = 0 }: Connection) {
  const [theirs, ours] = [endOf(remoteAddress, remotePort), endOf(localAddress, localPort)];
  const port = `:${remotePort.toString(16).toUpperCase().padStart(4, "0")} `;
  for (const table of TABLES) {
    const rows = (await readFile(table, "utf8").catch(() => "")).split("\n").filter((row) => row.includes(port));
    for (const row of rows) {
      const [, from = "", to = "", , , , , uid, , inode] = row.trim().split(/\s+/);
      // A socket that its program has closed has no inode, and may be listed as root's.
      if (inode !== "0" && endInTable(from) === theirs && endInTable(to) === ours) return Number(uid);
    }
  }
  return undefined;
}

async function isOwnByTables(connection: Connection): Promise<boolean> {
  for (let reading = 0; reading < READINGS; reading++) {
    const account = await accountInTables(connection);
    if (account !== undefined) return account === process.geteuid?.();
  }
  return false;
}

/** For a system without those tables, such as macOS: whether a program of this account holds the other end. */
export async function isOwnByLsof({ localAddress, localPort, remoteAddress, remotePort }: Connection) {
  const listing = await probe("lsof", ["-nPw", "-Fn", "-a", `-u${process.geteuid?.()}`, `-iTCP:${remotePort}`]);
  return [...listing.matchAll(/^n\[?([^\]\n]+?)\]?:(\d+)->\[?([^\]\n]+?)\]?:(\d+)$/gm)].some(
    ([, from, fromPort, to, toPort]) =>
      endOf(from, Number(fromPort)) === endOf(remoteAddress, remotePort) &&
      endOf(to, Number(toPort)) === endOf(localAddress, localPort),
  );
}

/** Whether a connection on the loopback is from the account that runs this process. In doubt, it is not. */
export const isOwnAccount = (connection: Connection): Promise<boolean> =>
  (existsSync(TABLES[0]) ? isOwnByTables(connection) : isOwnByLsof(connection)).catch(() => false);

/** Whether this system lets a server know its own account, tried on a connection to itself. */
export async function canTellAccounts(): Promise<boolean> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect((server.address() as AddressInfo).port, "127.0.0.1");
  const [[accepted]] = await Promise.all([once(server, "connection"), once(client, "connect")]);
  const isKnown = await isOwnAccount(accepted);
  for (const socket of [client, accepted as Socket]) socket.destroy();
  server.close();
  return isKnown;
}
