import { raw } from "hono/html";
import type { PropsWithChildren } from "hono/jsx";
import type { Frame } from "../frame.js";
import { ApiForm } from "./api-form.js";

type Section = "Start" | "Findings" | "Runs";

function Account({ links, session }: Frame) {
  if (session?.isSignedIn)
    return (
      <ApiForm path="/api/session" method="DELETE" after="reload">
        <button type="submit" class="small">
          Sign out
        </button>
      </ApiForm>
    );
  return session?.needsCode ? (
    <a class="button small" href={links.signIn()}>
      Sign in
    </a>
  ) : null;
}

function TopBar({ frame, section }: { frame: Frame; section?: Section }) {
  const { links } = frame;
  const places = { Start: links.start(), Findings: links.findings(), Runs: links.runs() };
  return (
    <header class="top">
      <a class="brand" href={links.start()}>
        <img src={links.asset("icon.svg")} alt="" width="22" height="22" />
        <span>fixhunt</span>
      </a>
      <nav aria-label="Sections">
        {Object.entries(places).map(([name, href]) => (
          <a href={href} aria-current={name === section ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <Account {...frame} />
      <button type="button" class="small" id="theme" aria-label="Dark theme" title="Switch between light and dark">
        <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
          <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
          <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}

export const Layout = ({
  frame,
  title,
  section,
  children,
}: PropsWithChildren<{ frame: Frame; title: string; section?: Section }>) => (
  <>
    {raw("<!doctype html>")}
    <html lang="en" data-root={frame.links.root} data-static={frame.links.isStatic ? "" : undefined}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · fixhunt`}</title>
        <link rel="icon" href={frame.links.asset("icon.svg")} />
        <link rel="stylesheet" href={frame.links.asset("style.css")} />
        <script src={frame.links.asset("theme.js")} />
        <script src={frame.links.asset("app.js")} defer />
      </head>
      <body>
        <a class="skip" href="#content">
          Skip to the content
        </a>
        <TopBar frame={frame} section={section} />
        <main id="content">
          <noscript class="notice warn">Without JavaScript, pages can be read but nothing can be started.</noscript>
          {children}
        </main>
      </body>
    </html>
  </>
);
