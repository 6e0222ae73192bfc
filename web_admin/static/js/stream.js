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

/** With `newCookies`, this page’s own requests may set a cookie, which only a new connection carries. */
export function follow(url, newCookies) {
  const tabs = new BroadcastChannel("streams");
  const self = Math.random();
  const newerTabs = new Set();
  const crowdedOut = () => newerTabs.size >= MOST_STREAMS;
  let source = null;
  let timer = null;
  let parking = null;

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  function openAfter(ms) {
    close();
    timer = setTimeout(open, ms);
  }

  function retry() {
    setOffline(true);
    openAfter(RETRY_MS * (0.5 + Math.random()));
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function open() {
    close();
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
    newerTabs.clear();
    tabs.postMessage({ tab: self, following: true });
    open();
  }

  tabs.onmessage = ({ data: { tab, following } }) => {
    if (following) newerTabs.add(tab);
    else newerTabs.delete(tab);
    if (crowdedOut() && document.hidden) close();
    else if (crowdedOut()) openAfter(LOOK_IN_MS);
  };
  document.addEventListener("visibilitychange", () => {
    clearTimeout(parking);
    if (document.hidden) parking = setTimeout(close, HIDDEN_MS);
    else takeUp();
  });
  addEventListener("pagehide", () => tabs.postMessage({ tab: self, following: false }));
  if (newCookies) document.addEventListener("changed", open);
  addEventListener("online", open);
  addEventListener("offline", retry);
  takeUp();
}
