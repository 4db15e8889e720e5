import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { freshHome } from "../report/scratch.js";
import { serving } from "../support/server.js";

const CODE = "first-access-code";
const CHECK = { command: "check", rule: "UP032", program: 'print("private-text {}".format(1))\n' };

test.each([
  ["keeps pages alive", ["--disable-back-forward-cache"]],
  ["keeps only their text", []],
])("after signing out, Back shows no private page in a browser that %s", async (_, ignoreDefaultArgs) => {
  freshHome();
  vi.stubEnv("FIXHUNT_ACCESS_CODES", CODE);
  const { url, as } = await serving();
  const { run } = await as(CODE).complete(CHECK);
  const args = ["--disable-background-networking", "--disable-component-update"];
  const browser = await chromium.launch({ executablePath: await which("chromium"), ignoreDefaultArgs, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${url}/sign-in`);
  await page.getByLabel("Access code").fill(CODE);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("button", { name: "Sign out" }).waitFor();
  await page.goto(`${url}/runs/${run.id}`);
  expect(await page.locator("h1").innerText()).toContain("UP032");

  await page.getByRole("link", { name: "Findings", exact: true }).click();
  await page.waitForURL("**/findings");
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("link", { name: "Sign in", exact: true }).waitFor();
  await page.evaluate("history.back()");
  await page.getByText("There is no such run.").waitFor();
  expect([page.url(), await page.content()]).toEqual([`${url}/runs/${run.id}`, expect.not.stringContaining("UP032")]);
});
