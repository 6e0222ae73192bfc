// Talks JSON with the table, and shows the reason when the answer is no.

import { clearToasts, refuse, setOffline } from "./notices.js";

const TIMEOUT_MS = 8000;
const RETRY_MS = 1000;

/** `{ok, status, reply}`, or null if the table could not be reached. */
async function attempt(url, options) {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: aborter.signal });
    return { ok: response.ok, status: response.status, reply: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** `{ok, status, reply}`, or null if it was lost. Only `repeatable` requests are sent twice. */
export async function deliver(url, body, repeatable = false, headers = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
  return (await attempt(url, options)) ?? (repeatable ? await attempt(url, options) : null);
}

/** The reply, or null if it was refused or lost. */
export async function post(url, body, repeatable = false) {
  clearToasts();
  const answer = await deliver(url, body, repeatable);
  if (answer?.ok) return answer.reply;
  refuse(answer?.reply.error?.message);
  return null;
}

/** Resolves once the table answers. Leaving a page any sooner would land on the browser's error page. */
export async function reachable() {
  while (!(await fetch("/static/icon.svg", { cache: "no-store" }).catch(() => null))?.ok) {
    setOffline(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
