// The study page fetches its figures for each new LAN, and stays where it is.

import { morph, own } from "/static/js/morph.js";
import { refuse } from "/static/js/notices.js";
import { editLan } from "./editor.js";

const study = document.getElementById("study");
const level = document.getElementById("level");
let latest = null;

async function load(links) {
  const address = `?lan=${links.join(",")}&k=${level.value}`;
  latest = address;
  const page = await fetch(address).then((reply) => reply.ok && reply.text()).catch(() => null);
  if (address !== latest) return true;
  if (!page) {
    refuse(study.dataset.failed);
    return false;
  }
  morph(study, new DOMParser().parseFromString(page, "text/html").getElementById("study").innerHTML);
  history.replaceState(null, "", address);
  return true;
}

const editor = editLan(study, own, load);
level.addEventListener("change", () => load(editor.links()).then(editor.refresh));
