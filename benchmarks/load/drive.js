// Runs one scenario, given as JSON, against either server. It prints a line once it has warmed up, and
// another with its results. It then keeps its connections until standard input closes, so that the
// server's memory can be read.
const { setTimeout: rest } = require("node:timers/promises");

const plan = JSON.parse(process.argv[2]);
const { openRoom } = require(plan.token ? "./our-room" : "./rival-room");

async function timed(room) {
  await (plan.burst ? room.openVote() : room.choose?.());
  await rest(plan.gap_ms * (0.75 + Math.random() / 2));
  const began = performance.now();
  await (plan.burst ? room.vote() : room.move());
  return performance.now() - began;
}

async function warmUp(room) {
  for (let count = 0; count < plan.warm_up; count += 1) await timed(room);
  for (let count = 0; count < plan.earlier_moves; count += 1) {
    room.choose?.();
    await room.move();
  }
}

async function measure(room) {
  const times = [];
  while (times.length < plan.samples) times.push(await timed(room));
  return times;
}

async function main() {
  const rooms = [];
  for (let index = 0; index < plan.rooms; index += 1) {
    const size = Math.floor((plan.viewers + index) / plan.rooms);
    rooms.push(await openRoom(plan, Math.min(12, size), size));
  }
  await Promise.all(rooms.map(warmUp));
  const bytesRead = () => rooms.flatMap((room) => room.sockets).reduce((sum, socket) => sum + socket.bytesRead, 0);
  const before = bytesRead();
  console.log("warm");
  const times = (await Promise.all(rooms.map(measure))).flat();
  console.log(JSON.stringify({ times, bytes: bytesRead() - before }));
  process.stdin.resume().on("end", () => process.exit());
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
