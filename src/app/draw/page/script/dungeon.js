// A dungeon and its search. A cell is named by its index, counted row by row and level by level.

/** @typedef {[level: number, row: number, column: number]} Position */

/**
 * @typedef {object} DungeonData
 * @property {number} number Its place in the file, counted from 1.
 * @property {Position} sides
 * @property {string} answer
 * @property {Position} start
 * @property {Position} exit
 * @property {number[]} openRows For each row, a bit for each open cell.
 * @property {string} moves The route, as the initials of up, down, north, south, west and east.
 */

/**
 * @typedef {object} PageData
 * @property {DungeonData[]} dungeons
 * @property {number} firstShown
 * @property {[rock: string, open: string, start: string, exit: string]} letters
 * @property {boolean} hasRoute
 */

/**
 * What the reader has chosen to see.
 * @typedef {object} View
 * @property {Dungeon} dungeon
 * @property {number} level
 * @property {number} minute
 * @property {[row: number, column: number]} cursor The cell of the level that is described.
 * @property {boolean} isCut Whether the levels above `level` are left out.
 * @property {boolean} hidesRock
 */

/** @typedef {"rock" | "open" | "reached" | "frontier" | "sealed"} CellState */

export const UNREACHED = -1;

export class Dungeon {
  /**
   * @param {DungeonData} data
   * @param {PageData} page
   */
  constructor(data, page) {
    this.data = data;
    this.letters = page.letters;
    this.levels = data.sides[0];
    this.rows = data.sides[1];
    this.columns = data.sides[2];
    this.start = this.cellAt(...data.start);
    this.exit = this.cellAt(...data.exit);
    this.isOpen = Uint8Array.from(
      { length: this.levels * this.rows * this.columns },
      (_, cell) => (data.openRows[Math.floor(cell / this.columns)] >> (cell % this.columns)) & 1,
    );
    /** From the start to the exit, or empty. */
    this.route = this.#walk(data.moves);
    /** The route's ends, and the cells where it turns. */
    this.bends = this.route.filter((_, step) => data.moves[step] !== data.moves[step - 1]);
    this.hasSearch = page.hasRoute;
    this.isTrap = this.hasSearch && this.route.length === 0;
    this.fromStart = this.#distances(this.hasSearch ? [this.start] : []);
    /** Only a trap has these, to show what is sealed in with its exit. */
    this.fromExit = this.#distances(this.isTrap ? [this.exit] : []);
    /** The search ends at the exit, or when it finds no new cell. */
    this.lastMinute = this.isTrap
      ? this.fromStart.reduce((most, distance) => Math.max(most, distance))
      : data.moves.length;
  }

  /**
   * @param {number} level
   * @param {number} row
   * @param {number} column
   * @returns {number}
   */
  cellAt(level, row, column) {
    return (level * this.rows + row) * this.columns + column;
  }

  /**
   * @param {number} cell
   * @returns {Position}
   */
  position(cell) {
    const rowsBefore = Math.floor(cell / this.columns);
    return [Math.floor(rowsBefore / this.rows), rowsBefore % this.rows, cell % this.columns];
  }

  /**
   * @param {number} cell
   * @param {number} minute
   * @returns {CellState}
   */
  state(cell, minute) {
    if (!this.isOpen[cell]) return "rock";
    if (this.fromExit[cell] !== UNREACHED) return "sealed";
    const distance = this.fromStart[cell];
    if (distance === UNREACHED || distance > minute) return "open";
    return distance === minute ? "frontier" : "reached";
  }

  /**
   * The cell as the input writes it.
   * @param {number} cell
   * @returns {string}
   */
  letter(cell) {
    const [rock, open, start, exit] = this.letters;
    if (cell === this.start) return start;
    if (cell === this.exit) return exit;
    return this.isOpen[cell] ? open : rock;
  }

  /**
   * @param {string} moves
   * @returns {Position[]}
   */
  #walk(moves) {
    const area = this.rows * this.columns;
    /** @type {Record<string, number>} */
    const strides = { u: -area, d: area, n: -this.columns, s: this.columns, w: -1, e: 1 };
    const cells = moves ? [this.start] : [];
    for (const move of moves) cells.push(cells[cells.length - 1] + strides[move]);
    return cells.map((cell) => this.position(cell));
  }

  /**
   * The minutes to each cell, by breadth-first search.
   * @param {number[]} origins
   * @returns {Int32Array}
   */
  #distances(origins) {
    const distances = new Int32Array(this.isOpen.length).fill(UNREACHED);
    const strides = [this.rows * this.columns, this.columns, 1];
    const queue = [...origins];
    for (const origin of origins) distances[origin] = 0;
    for (const cell of queue) {
      for (const [axis, place] of this.position(cell).entries()) {
        for (const step of [-1, 1]) {
          const next = cell + step * strides[axis];
          const isInside = place + step >= 0 && place + step < this.data.sides[axis];
          if (isInside && this.isOpen[next] && distances[next] === UNREACHED) {
            distances[next] = distances[cell] + 1;
            queue.push(next);
          }
        }
      }
    }
    return distances;
  }
}
