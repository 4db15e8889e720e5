import { execa } from "execa";

/** End-to-end tests run `node dist/fixhunt.cjs`. FIXHUNT_SKIP_BUILD=1 saves the wait where they are not run. */
export default async function buildDist(): Promise<void> {
  if (!process.env.FIXHUNT_SKIP_BUILD) await execa("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
