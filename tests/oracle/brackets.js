// Prints the ties of double eliminations as the library brackets-manager plays them: a line for each
// field, with every tie as winner-loser. tests/library/double_elimination.rs expects the same.

import { BracketsManager, helpers } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";

const FIELDS = [3, 4, 5, 6, 7, 8, 9, 11, 13, 16, 17, 21, 27, 32, 33, 45, 64];

/** The better seed wins, but for one pair in three or so. */
const winner = (a, b) => ((a * b + a + b) % 3 === 0 ? Math.max(a, b) : Math.min(a, b));

async function ties(field) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const seeding = Array.from({ length: helpers.getNearestPowerOfTwo(field) }, (_, at) => (at < field ? String(at + 1) : null));
  await manager.create.stage({ name: "Cup", tournamentId: 0, type: "double_elimination", seeding, settings: { grandFinal: "simple", seedOrdering: ["inner_outer"] } });
  const seeds = new Map((await storage.select("participant")).map(({ id, name }) => [id, Number(name)]));
  const played = [];
  for (;;) {
    const isDue = ({ opponent1, opponent2 }) => [opponent1, opponent2].every((side) => seeds.has(side?.id) && !side.result);
    const match = (await storage.select("match")).find(isDue);
    if (!match) return played.sort();
    const [a, b] = [match.opponent1, match.opponent2].map(({ id }) => seeds.get(id));
    played.push(`${winner(a, b)}-${a + b - winner(a, b)}`);
    await manager.update.match({ id: match.id, [winner(a, b) === a ? "opponent1" : "opponent2"]: { result: "win" } });
  }
}

for (const field of FIELDS) console.log(`${field}: ${(await ties(field)).join(" ")}`);
