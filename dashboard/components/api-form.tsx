import type { PropsWithChildren } from "hono/jsx";

interface Props {
  path: string;
  method?: "POST" | "PUT" | "DELETE";
  /** Sent along with the fields. */
  body?: object;
  /** What the browser does once it has worked. */
  after: "open-run" | "reload" | "go-back" | "stay";
  class?: string;
  label?: string;
}

/** A form that the browser code sends to the JSON API. A refusal appears inside it. */
export const ApiForm = ({ path, method = "POST", body = {}, after, ...rest }: PropsWithChildren<Props>) => (
  <form
    class={rest.class}
    aria-label={rest.label}
    method="post"
    action={path}
    data-method={method}
    data-body={JSON.stringify(body)}
    data-after={after}
  >
    {rest.children}
    <p class="refusal" role="alert" />
  </form>
);
