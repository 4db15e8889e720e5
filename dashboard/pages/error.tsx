import { Layout } from "../components/layout.js";
import type { Frame } from "../frame.js";

export const ErrorPage = ({ frame, status, message }: { frame: Frame; status: number; message: string }) => (
  <Layout frame={frame} title={`Error ${status}`}>
    <div class="panel lone stack">
      <p class="soft">Error {status}</p>
      <h1>{message}</h1>
      {status === 404 && frame.session?.needsCode ? (
        <p class="soft">A private run is shown only after signing in with the code that started it.</p>
      ) : null}
      <a class="button" href={frame.links.start()}>
        Go to the start page
      </a>
    </div>
  </Layout>
);
