// A page's regions, patched by each message of its stream and put together as HTML.

const PLACE = /<!--\[(.+?)\]-->/g;

/** Gives a function that takes each message of one connection, and gives the page so far. */
export function patcher() {
  const regions = new Map();
  const assembled = (name) => regions.get(name).replace(PLACE, (_, inner) => assembled(inner));
  return (changes) => {
    for (const [name, html] of Object.entries(changes)) {
      if (html === null) regions.delete(name);
      else regions.set(name, html);
    }
    return assembled("");
  };
}
