/** Calls the JSON API. What it throws has a message for the reader. */
export async function api<T>(method: string, path: string, body?: object): Promise<T> {
  const sent = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, sent).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new Error(answer?.error ?? `The server answered with status ${response.status}.`);
  return answer;
}
