// The sentences that describe a dungeon, a cell and the search.

import { UNREACHED } from "./dungeon.js";

/** @import { DungeonData, View } from "./dungeon.js" */

/**
 * Such as `3x4x5: Trapped!`
 * @param {DungeonData} data
 * @returns {string}
 */
export function describeDungeon({ sides, answer }) {
  return `${sides.join("x")}: ${answer}`;
}

/**
 * @param {View} view
 * @returns {string}
 */
export function describeCell({ dungeon, level, cursor: [row, column] }) {
  const cell = dungeon.cellAt(level, row, column);
  const [, , start, exit] = dungeon.letters;
  const place = `Level ${level + 1}, row ${row + 1}, column ${column + 1} (${dungeon.letter(cell)})`;
  const distance = dungeon.fromStart[cell];
  if (!dungeon.isOpen[cell]) return `${place}: rock.`;
  if (!dungeon.hasSearch) return `${place}: open.`;
  if (distance !== UNREACHED) return `${place}: ${counted(distance, "minute")} from ${start}.`;
  if (dungeon.fromExit[cell] === UNREACHED) return `${place}: cannot be reached from ${start}.`;
  return `${place}: cannot be reached from ${start}; ${counted(dungeon.fromExit[cell], "minute")} from ${exit}.`;
}

/**
 * @param {View} view
 * @returns {string}
 */
export function describeSearch({ dungeon, minute }) {
  const [, , start, exit] = dungeon.letters;
  const reached = counted(cellsWithin(dungeon.fromStart, minute), "cell");
  const clock = `Minute ${minute} of ${dungeon.lastMinute}`;
  if (minute < dungeon.lastMinute) return `${clock}: the search has reached ${reached}.`;
  if (!dungeon.isTrap) return `${clock}: the search has reached ${reached}, and found ${exit}.`;
  const aroundExit = counted(cellsWithin(dungeon.fromExit, Infinity), "cell");
  return `${clock}: ${exit} cannot be reached. ${start} is connected to ${reached}, and ${exit} to ${aroundExit}.`;
}

/**
 * @param {Int32Array} distances
 * @param {number} minutes
 * @returns {number}
 */
function cellsWithin(distances, minutes) {
  let count = 0;
  for (const distance of distances) if (distance !== UNREACHED && distance <= minutes) count++;
  return count;
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
