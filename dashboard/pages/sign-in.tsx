import { ApiForm } from "../components/api-form.js";
import { Layout } from "../components/layout.js";
import type { Frame } from "../frame.js";

export const SignInPage = ({ frame }: { frame: Frame }) => (
  <Layout frame={frame} title="Sign in">
    <ApiForm path="/api/session" after="go-back" class="panel lone stack">
      <h1>Sign in</h1>
      <p class="soft">
        An access code lets you start runs and set statuses. Your scans and pasted programs are private to it. Whoever
        runs this server gives the codes out.
      </p>
      <label class="field">
        <span>Access code</span>
        <input type="password" name="code" required autofocus autocomplete="current-password" />
      </label>
      <button type="submit" class="primary">
        Sign in
      </button>
    </ApiForm>
  </Layout>
);
