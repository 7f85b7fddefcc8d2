// Hosts a game of Scoundrel from Node, and then runs a batch. Usage: node host.mjs [LAUNCHER]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const server = spawn(process.argv[2] ?? "dungeonsim", ["serve"], { stdio: ["pipe", "pipe", "inherit"] });

/** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;

/** @type {(method: string, params: object) => Promise<any>} */
const call = (method, params) =>
  new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: lastId, method, params }) + "\n");
  });

createInterface({ input: server.stdout }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.method === "progress") console.error(`${message.params.done} of ${message.params.total} games`);
  else if (message.error) waiting.get(message.id)?.reject(new Error(message.error.message));
  else waiting.get(message.id)?.resolve(message.result);
  waiting.delete(message.id);
});

let position = await call("match.start", { game: "scoundrel", seed: "42" });
const match = position.match;
while (position.outcome === "in-progress") {
  const { move } = await call("match.hint", { match, strategy: "greedy" });
  position = await call("match.play", { match, move });
  console.log(`${move}: ${position.log.join(" ")}`);
}
console.log(`Seed 42 is ${position.outcome} after ${position.decisions} moves.`);

const batch = await call("batch.run", { game: "scoundrel", strategy: "greedy", games: 1000 });
console.log(`Greedy wins ${(100 * batch.winRate.estimate).toFixed(1)}% of ${batch.games} games.`);
server.stdin.end();
