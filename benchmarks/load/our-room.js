// A Surf-vival match through cybertable's public API, with two connections for each phone.
const http = require("node:http");
const zlib = require("node:zlib");
const { Viewer, allHear, allSee } = require("./viewer");

const OPTIONS = { minutes: 0, first_trial_round: 1 };
// Two pawns on a meeting point would hold the game for 8 s.
const MEETING_POINTS = ["cat-12", "cat-3", "cat-6", "cat-9"];
let moves = 0;

const movesInView = (view) => view.choices.filter((choice) => !choice.secret).map((choice) => choice.move);
const movesOnPage = (regions) =>
  [...`${regions.dock}${regions["reach-buttons"]}`.matchAll(/data-move="(.*?)"/g)].map(([, move]) =>
    JSON.parse(move.replaceAll("&#34;", '"')),
  );

function caller(url, token) {
  const agent = new http.Agent({ keepAlive: true, noDelay: true });
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const post = (path, body, more) =>
    new Promise((resolve, reject) => {
      const request = http.request(url + path, { method: "POST", agent, headers: { ...headers, ...more } }, (reply) => {
        const parts = [];
        reply.on("data", (part) => parts.push(part));
        reply.on("end", () => {
          const text = Buffer.concat(parts).toString();
          if (reply.statusCode < 300) resolve(JSON.parse(text));
          else reject(new Error(`${reply.statusCode} ${text}`));
        });
      });
      request.on("error", reject).end(JSON.stringify(body));
    });
  const stream = (path, sockets, receive) =>
    http.get(url + path, { headers: { ...headers, "Accept-Encoding": "gzip" }, agent: false }, (reply) => {
      let rest = "";
      sockets.push(reply.socket);
      const body = reply.headers["content-encoding"] === "gzip" ? reply.pipe(zlib.createGunzip()) : reply;
      body.setEncoding("utf8").on("data", (part) => {
        const messages = (rest + part).split("\n\n");
        rest = messages.pop();
        for (const message of messages) if (message.startsWith("data: ")) receive(JSON.parse(message.slice(6)));
      });
    });
  return { post, stream };
}

async function openRoom({ url, token, pages }, seats, size) {
  const host = caller(url, token);
  const { code } = await host.post("/api/rooms", { game: "surf-vival", options: OPTIONS });
  const room = `/api/rooms/${code}`;
  // A pupil's page asks for no more than the stamp.
  const wanted = pages ? { Prefer: "return=minimal" } : {};
  const play = (who, move) => who.post(`${room}/moves`, { id: String((moves += 1)), move }, wanted);
  const door = caller(url);
  const phones = [];
  for (let index = 0; index < size; index += 1) {
    const joined = await door.post(`${room}/seats`, { name: `Pupil ${index}`, watch: index >= seats });
    phones.push(caller(url, joined.token));
  }
  await play(host, { type: "start" });
  const viewers = phones.map(() => new Viewer());
  const query = pages ? "?html=phone&game=surf-vival" : "";
  const sockets = [];
  for (const [index, phone] of phones.entries()) {
    const viewer = viewers[index];
    const receive = (sent) => viewer.receive(pages ? Object.assign(viewer.view ?? {}, sent) : sent);
    phone.stream(`${room}/events${query}`, sockets, receive);
    await viewer.until(() => true);
  }

  let turn, next;
  function choose() {
    const offers = viewers.slice(0, seats).map(({ view }) => (pages ? movesOnPage(view) : movesInView(view)));
    const isMine = (move) => move.type === "roll" || move.point;
    turn = offers.findIndex((moves) => moves.some(isMine)) + 1;
    const points = offers[turn - 1].map((move) => move.point).filter(Boolean);
    const quiet = points.filter((point) => !MEETING_POINTS.includes(point));
    const point = quiet[Math.floor(Math.random() * quiet.length)] ?? points[0];
    next = point ? { type: "go", point } : { type: "roll" };
  }
  const heardByAll = (who, move) => Promise.all([play(who, move), allHear(viewers)]);
  const move = () => heardByAll(phones[turn - 1], next);
  const accusation = () => viewers[turn - 1].view.choices.find((choice) => choice.move.type === "accuse");
  return {
    sockets,
    move,
    choose,
    async openVote() {
      if (viewers[0].view.phase === "count") await heardByAll(host, { type: "end_vote" });
      for (choose(); !accusation(); choose()) await move();
      await heardByAll(phones[turn - 1], accusation().move);
      while (viewers[0].view.phase !== "vote") await heardByAll(host, { type: "end_speech" });
    },
    vote: () =>
      Promise.all([
        ...phones.map((phone) => play(phone, { type: "vote", guilty: false })),
        allSee(viewers, (view) => view.phase === "count" && view.choices.every((c) => c.move.type !== "vote")),
      ]),
  };
}

module.exports = { openRoom };
