// A boardgame.io match over bare sockets. Its own client would add its reducer's time to the figures.
const { io } = require("socket.io-client");
const { Viewer, allHear, allSee } = require("./viewer");

async function openRoom({ url }, seats, size) {
  const post = async (path, body) => {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(`${url}/games/web/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    return reply.json();
  };
  const { matchID } = await post("create", { numPlayers: size, setupData: { seats } });
  const viewers = [];
  const sockets = [];
  for (let index = 0; index < size; index += 1) {
    const playerID = String(index);
    const { playerCredentials: credentials } = await post(`${matchID}/join`, { playerID, playerName: `P${index}` });
    const socket = io(`${url}/web`, { transports: ["websocket"], forceNew: true });
    const viewer = new Viewer();
    socket.on("sync", (_, { state }) => viewer.receive(state));
    socket.on("update", (_, state) => viewer.receive(state));
    socket.emit("sync", matchID, playerID, credentials, size);
    viewer.play = (type, ...args) => {
      const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
      socket.emit("update", action, viewer.view._stateID, matchID, playerID);
    };
    await viewer.until(() => true);
    viewers.push(viewer);
    sockets.push(socket.io.engine.transport.ws._socket);
  }
  const heardByAll = (viewer, move) => {
    const heard = allHear(viewers);
    viewer.play(move);
    return heard;
  };
  return {
    sockets,
    move: () => heardByAll(viewers[viewers[0].view.G.turn], "step"),
    openVote: () => heardByAll(viewers[0], "accuse"),
    vote() {
      viewers.forEach((viewer) => viewer.play("vote", false));
      return allSee(viewers, (view) => view.G.voted === size);
    },
  };
}

module.exports = { openRoom };
