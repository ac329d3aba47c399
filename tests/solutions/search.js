// A solution for the tests to change. It makes an object for each cell, as most do.
const { readFileSync } = require("fs");

const MOVES = [1, -1, 32, -32, 1024, -1024];

/** @param {Map<number, string>} cells */
function explore(cells) {
  const waiting = [...cells].filter(([, symbol]) => symbol === "S").map(([at]) => ({ at, time: 0 }));
  for (const { at, time } of waiting) {
    for (const near of MOVES.map((by) => at + by)) {
      if (cells.get(near) === "E") return `Escaped in ${time + 1} minute(s).`;
      if (cells.get(near) === ".") waiting.push({ at: near, time: time + 1 });
      cells.delete(near);
    }
  }
  return "Trapped!";
}

const words = readFileSync("/dev/stdin", "utf8").split(/\s+/);
for (let next = 0; words[next] !== "0"; ) {
  const [levels, rows] = words.slice(next, (next += 3)).map(Number);
  /** @type {Map<number, string>} */
  const cells = new Map();
  for (let row = 0; row < levels * rows; row++) {
    const first = Math.floor(row / rows) * 1024 + (row % rows) * 32;
    [...words[next++]].forEach((symbol, column) => cells.set(first + column, symbol));
  }
  console.log(explore(cells));
}
