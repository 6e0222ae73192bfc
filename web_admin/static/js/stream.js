// Follows a page's event stream, through sleep, lost Wi-Fi and restarts of the table.

import { show } from "./live.js";
import { setOffline } from "./notices.js";
import { patcher } from "./regions.js";
import { reachable } from "./requests.js";

const SILENCE_MS = 12000; // two missed pings
const RETRY_MS = 1000;
const HIDDEN_MS = 30000;
// A browser allows six connections to one host. Only its newest tabs hold one; the rest look in now and then.
const MOST_STREAMS = 3;
const LOOK_IN_MS = 1500;

/**
 * `newCookies` says that this page’s own requests, or those that it lists, may set a cookie, which only a new connection carries.
 * Each of the stream’s `events` is passed to the document as `stream-NAME`, and `stream-lost` says that some may be missed.
 */
export function follow({ stream: url, newCookies, events }) {
  const tabs = new BroadcastChannel("streams");
  const self = Math.random();
  const newerTabs = new Set();
  // Lights and sounds cannot be looked in on, so their page keeps its place among the newest.
  const constant = Boolean(events);
  const crowdedOut = () => !constant && newerTabs.size >= MOST_STREAMS;
  // A pupil who glances at another app stays online, and a board plays on. Staff pages stop at once.
  const hiddenMs = document.querySelector(".staff-bar") ? 0 : HIDDEN_MS;
  const announce = (following) => tabs.postMessage({ tab: self, following, constant });
  const pass = (name, detail) => document.dispatchEvent(new CustomEvent(`stream-${name}`, { detail }));
  let source = null;
  let timer = null;
  let parking = null;
  let parked = false;

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  function park() {
    parked = true;
    close();
    pass("lost");
    announce(false);
  }

  function openAfter(ms) {
    close();
    timer = setTimeout(open, ms);
  }

  function retry() {
    setOffline(true);
    pass("lost");
    openAfter(RETRY_MS * (0.5 + Math.random()));
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function open() {
    close();
    if (parked) return;
    const patched = patcher();
    let first = true;
    source = new EventSource(url);
    source.onerror = retry;
    source.onmessage = (event) => {
      let html;
      try {
        html = patched(JSON.parse(event.data));
      } catch {
        return retry(); // A new connection carries every region.
      }
      if (crowdedOut()) openAfter(LOOK_IN_MS);
      else expectMore();
      setOffline(false);
      show(html, first);
      first = false;
    };
    source.addEventListener("ping", expectMore);
    for (const name of events?.split(" ") ?? []) source.addEventListener(name, ({ data }) => pass(name, data));
    source.addEventListener("reload", async ({ data: elsewhere }) => {
      close();
      await reachable();
      if (elsewhere) location.assign(elsewhere);
      else location.reload();
    });
    source.addEventListener("replaced", () => {
      close();
      setOffline(true);
      addEventListener("pointerdown", takeUp, { once: true });
    });
    expectMore();
  }

  function takeUp() {
    parked = false;
    newerTabs.clear();
    announce(true);
    open();
  }

  function heedVisibility() {
    clearTimeout(parking);
    if (document.hidden) parking = setTimeout(park, hiddenMs);
    else takeUp();
  }

  tabs.onmessage = ({ data: other }) => {
    if (other.following) newerTabs.add(other.tab);
    else newerTabs.delete(other.tab);
    if (constant && !parked && other.following && !other.constant) announce(true);
    if (crowdedOut() && document.hidden) close();
    else if (crowdedOut()) openAfter(LOOK_IN_MS);
  };
  document.addEventListener("visibilitychange", heedVisibility);
  document.addEventListener("changed", ({ detail: posted }) => {
    if (newCookies === "" || newCookies?.split(" ").includes(posted)) open();
  });
  addEventListener("pagehide", () => announce(false));
  addEventListener("online", open);
  addEventListener("offline", retry);
  if (document.hidden && hiddenMs) takeUp();
  heedVisibility();
}
