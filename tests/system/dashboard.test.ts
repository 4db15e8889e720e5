import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { beforeEach, expect, test, vi } from "vitest";
import { withStore } from "../../src/jobs/store.js";
import { found, observed, sample, started, stats } from "../report/samples.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { chromiumPages } from "../support/browser.js";
import { fixhunt } from "../support/cli.js";
import { serving } from "../support/server.js";
import { storeHunt, storeRun } from "../support/stored.js";

const open = chromiumPages();
beforeEach(() => void freshHome());

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const ended = (page: Page) => page.locator("#run .state:not(.queued, .running)").innerText();
const rulesListed = (page: Page) => page.locator(".group h3 .rule").allInnerTexts();

async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a worked example finds a bug live, replays, and leads to evidence that reruns", async () => {
  const page = await open((await serving()).url);
  await press(page, /Hunt FURB129/);
  expect(await ended(page)).toBe("Done");
  const live = await page.locator("#run").innerText();
  expect(live).toMatch(/Searching[\s\S]*Confirming/);
  await page.reload();
  expect(await page.locator("#run").innerText()).toBe(live);

  await page.getByRole("slider").press("Home");
  await page.locator(".group").first().waitFor({ state: "detached" });
  await page.getByRole("slider").fill("900");
  await press(page, "Play");
  await ended(page);
  expect(await page.locator("#run").innerText()).toBe(live);

  await page
    .getByRole("link", { name: /the fix / })
    .first()
    .click();
  await page.locator(".outputs").waitFor();
  expect((await page.locator(".line.removed mark").allInnerTexts()).join("")).toContain("readlines");
  expect(await page.locator(".outputs mark").count()).toBeGreaterThan(0);
  expect(await downloaded(page, "input.py")).toContain(".readlines()");
  await press(page, /Rerun/);
  await sees(page, "It still reproduces on ruff");
});

test("a rule is picked by keyboard, and its hunt can be reloaded and cancelled", async () => {
  const page = await open((await serving()).url);
  await page.getByLabel("Seconds", { exact: true }).fill("600");
  const picker = page.getByRole("combobox", { name: "Rule" });
  await picker.pressSequentially("range start");
  await page.getByRole("option", { name: /PIE808/ }).waitFor();
  await picker.press("ArrowDown");
  expect(await page.locator(`#${await picker.getAttribute("aria-activedescendant")}`).innerText()).toContain("PIE808");
  await picker.press("Enter");
  expect([await picker.inputValue(), await picker.getAttribute("aria-expanded")]).toEqual(["PIE808", "false"]);
  await picker.press("Enter");

  await sees(page, "Searching");
  await page.reload();
  await press(page, "Cancel");
  expect(await ended(page)).toBe("Cancelled");
  expect(await page.locator("#stages").innerText()).toMatch(/Seeding[\s\S]*Searching/);
  expect(await page.locator("#run").innerText()).toContain("The results are incomplete");
  expect(await page.locator("#run").innerText()).not.toContain("No bugs");
});

test("a page that loses its server catches up, with no gap and nothing twice", async () => {
  const first = await serving();
  const note = (text: string) => ({ type: "note", text }) as const;
  await storeRun(started(), note("one"), found());
  const page = await open(first.url, "/runs/1");
  await withStore((store) => store.runs.addEvent(1, note("two")));
  await sees(page, /^two$/);
  await first.stop();
  await sees(page, "The connection was lost");
  await withStore((store) => {
    for (const event of [
      note("three"),
      found({ id: "b", group: "b", rule: "B1" }),
      { type: "finished", stats } as const,
    ])
      store.runs.addEvent(1, event);
  });
  await serving("--port", new URL(first.url).port);
  expect(await ended(page)).toBe("Done");
  expect(await page.locator("#notes li").allInnerTexts()).toEqual(["one", "two", "three"]);
  expect(await rulesListed(page)).toEqual(["FURB129", "B1"]);
  expect(await page.locator("#connection").innerText()).toBe("");
});

test("a code lets its holder scan, and signing out hides the scan", async () => {
  vi.stubEnv("FIXHUNT_ACCESS_CODES", "first-access-code");
  const { url } = await serving();
  const page = await open(url);
  expect(await page.getByRole("button", { name: "Start the hunt" }).isDisabled()).toBe(true);
  await page.getByRole("link", { name: "Sign in", exact: true }).click();
  await page.getByLabel("Access code").fill("not-the-access-code");
  await press(page, "Sign in");
  await sees(page, "That access code is wrong.");
  await page.getByLabel("Access code").fill("first-access-code");
  await press(page, "Sign in");

  await page.getByRole("radio", { name: "Scan" }).check();
  await press(page, "Start the scan");
  expect(await ended(page)).toBe("Done");
  expect(await page.locator("[id^=break-]").first().innerText()).toMatch(/inventory\/stock\.py:\d+[\s\S]*fails/);
  expect(await page.locator("#coverage").innerText()).toMatch(/executed with no difference[\s\S]*never executed/);
  expect(await downloaded(page, "unverified.patch")).toContain("+++ b/");
  const told = [await page.content(), await downloaded(page, "evidence.md")];
  told.push(await (await page.request.get(`${url}/api/runs/1/events`)).text());
  for (const path of [process.cwd(), process.env.FIXHUNT_HOME]) expect(told.join()).not.toContain(path);

  await page.getByRole("link", { name: "Start" }).click();
  await press(page, "Sign out");
  await sees(page, "No runs yet");
  expect((await page.request.get(`${url}/runs/1`)).status()).toBe(404);
});

test("a program, its output and a file name full of HTML stay text", async () => {
  const markup = "<img src=x onerror=alert(1)><b id=planted>";
  // A program that ends in an error is not reduced, so its markup stays.
  const program = `# </script></code>${markup}
open("in", "w").write("a\\nb\\n")
with open("in") as f:
    for line in f.readlines():
        rest = f.read()
        print("${markup}", rest)
        open("${markup}", "a").write(rest + "x")
raise SystemExit(1)
`;
  const page = await open((await serving()).url);
  await page.route("**/api/tools/*/rules", (route) => route.fulfill({ status: 503, json: { error: markup } }));
  await page.getByRole("radio", { name: "Check" }).check();
  await page.getByRole("combobox", { name: "Rule" }).fill("FURB129");
  await sees(page, `you can type an id. ${markup}`);
  await page.getByRole("textbox", { name: "Program" }).fill(program);
  await press(page, "Start the check");
  await sees(page, "The fix changes what the program does");
  for (const next of [() => page.reload(), () => page.getByRole("link", { name: "All the evidence" }).click(), null]) {
    const text = await page.locator("main").innerText();
    for (const part of [`# </script></code>${markup}`, `${markup} b`, `[writes ${markup}:]`])
      expect(text).toContain(part);
    expect(await page.locator("main :is(img, b, script)").count()).toBe(0);
    await next?.();
  }
});

test("a status is kept, and the list's filters and later runs follow it", async () => {
  await storeHunt({}, { id: "b", group: "b", rule: "B1" });
  const { url } = await serving();
  const page = await open(url, `/findings/${sample().id}`);
  const save = () => Promise.all([page.waitForEvent("load"), press(page, "Save status")]);
  await page.getByRole("radio", { name: "Reported" }).check();
  await press(page, "Save status");
  await sees(page, "needs the report's link");
  await page.getByLabel("Link to the report").fill("https://tracker.example/1");
  await save();
  expect(await page.getByRole("link", { name: "tracker.example" }).getAttribute("href")).toBe(
    "https://tracker.example/1",
  );
  await page.getByRole("radio", { name: "Dismissed" }).check();
  await save();

  await page.goto(`${url}/findings`);
  expect(await rulesListed(page)).toEqual(["B1"]);
  await page.getByLabel("Status").selectOption("dismissed");
  await press(page, "Filter");
  await page.waitForURL(/status=dismissed/);
  expect(await rulesListed(page)).toEqual(["FURB129"]);
  await storeHunt({});
  await page.goto(`${url}/runs/2`);
  expect(await page.locator(".group").innerText()).toContain("dismissed");
});

test("the static site filters, replays and switches theme from file://, at a phone's width", async () => {
  const long = observed({ stdout: `${"x".repeat(150)}\n` });
  await storeHunt({ before: long }, { id: "b", group: "b", rule: "B1", rank: "contrived" });
  const folder = join(scratchFolder(), "under", "a path");
  expect((await fixhunt("render", folder)).exitCode).toBe(0);
  const page = await open(pathToFileURL(folder).href, "/index.html", {
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
  });
  async function fitsAndNeedsNoServer() {
    await page.waitForLoadState();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.locator("form[data-method]").count()).toBe(0);
  }
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await press(page, "Dark theme");
  await fitsAndNeedsNoServer();

  await page.getByRole("link", { name: "Findings", exact: true }).click();
  await page.getByLabel("Rank").selectOption("likely");
  expect(await background()).not.toBe(dark);
  await press(page, "Filter");
  await sees(page, "1 finding from 1 bug");
  expect([await rulesListed(page), await page.getByLabel("Rank").inputValue()]).toEqual([["FURB129"], "likely"]);
  await page.getByRole("link", { name: /FURB129/ }).click();
  await sees(page, "After the fix");
  await fitsAndNeedsNoServer();
  const input = await page.getByRole("link", { name: "input.py" }).getAttribute("href");
  expect(readFileSync(new URL(input, page.url()), "utf8")).toBe(sample().program);

  await page.getByRole("link", { name: "Runs" }).click();
  await page.getByRole("link", { name: /Hunt FURB129/ }).click();
  await fitsAndNeedsNoServer();
  await page.getByRole("slider").press("Home");
  await page.locator("#run").getByText("Replay").waitFor();
  await page.getByRole("slider").press("End");
  await ended(page);
  await page.getByRole("link", { name: /^B1/ }).click();
  await sees(page, "Run 1");
});
