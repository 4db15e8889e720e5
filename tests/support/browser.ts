import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import which from "which";

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
/** Long enough to install a linter. */
const PATIENCE_MS = 120_000;

/** Starts Chromium for a test file, and returns a function that opens a page in a new profile. */
export function chromiumPages() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await which("chromium"), args: QUIET });
  });
  afterAll(() => browser?.close());

  /** The test fails on any script error, breach of the CSP, or request to somewhere outside `base`. */
  return async (base: string, path = "/", options: BrowserContextOptions = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(`${base}/`) || problems.push(request.url()));
    page.on("console", (message) => {
      // Tests provoke the API's refusals, and Chromium logs each.
      const isRefusal = message.text().startsWith("Failed to load") && message.location().url.includes("/api/");
      if (message.type() === "error" && !isRefusal) problems.push(`${message.text()} ${message.location().url}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    await page.goto(base + path);
    return page;
  };
}
