// The canvas that shows one level from above.

import { clamp, element, sizedContext } from "./dom.js";
import { drawBadge } from "./palette.js";

/** @import { CellState, Dungeon, Position, View } from "./dungeon.js" */
/** @import { Palette } from "./palette.js" */

// Lengths are in the page's pixels.
/** Room for the numbers of the rows and columns. */
const RULER = 20;
/** Room for a badge or the cursor to stand out of the grid. */
const OVERHANG = 6;
const LARGEST_CELL = 72;
/** Smaller cells have no room for their distance, and only every fifth has a number on the ruler. */
const LEAST_NUMBERED_CELL = 26;

export class Flat {
  canvas = element("flat", HTMLCanvasElement);

  /**
   * The row and column nearest to a pointer.
   * @param {Dungeon} dungeon
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  cellUnder(dungeon, { offsetX, offsetY }) {
    const { left, top, side } = gridOn(this.canvas, dungeon);
    return [
      clamp(Math.floor((offsetY - top) / side), 0, dungeon.rows - 1),
      clamp(Math.floor((offsetX - left) / side), 0, dungeon.columns - 1),
    ];
  }

  /**
   * @param {View} view
   * @param {Palette} palette
   */
  draw(view, palette) {
    const context = sizedContext(this.canvas, devicePixelRatio);
    const { left, top, side } = gridOn(this.canvas, view.dungeon);
    context.clearRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
    context.translate(left, top);
    const drawing = new LevelDrawing(context, view, palette, side);
    drawing.rulers();
    drawing.cells();
    drawing.route();
    drawing.climbs();
    drawing.markers();
  }
}

/**
 * Where the level lies on the canvas, and the side of its cells.
 * @param {HTMLCanvasElement} canvas
 * @param {Dungeon} dungeon
 * @returns {{ left: number, top: number, side: number }}
 */
function gridOn({ clientWidth, clientHeight }, { rows, columns }) {
  const [width, height] = [clientWidth - RULER - OVERHANG, clientHeight - RULER - OVERHANG];
  const side = clamp(Math.floor(Math.min(width / columns, height / rows)), 1, LARGEST_CELL);
  return {
    left: RULER + Math.floor((width - side * columns) / 2),
    top: RULER + Math.floor((height - side * rows) / 2),
    side,
  };
}

/** One drawing of a level, whose top left corner is the origin. */
class LevelDrawing {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {Palette} palette
   * @param {number} side
   */
  constructor(context, view, palette, side) {
    this.context = context;
    this.view = view;
    this.palette = palette;
    this.side = side;
    this.isNumbered = side >= LEAST_NUMBERED_CELL;
  }

  rulers() {
    const { context, side } = this;
    const { rows, columns } = this.view.dungeon;
    context.font = "11px system-ui, sans-serif";
    context.fillStyle = this.palette.colour("faint");
    for (let number = 1; number <= Math.max(rows, columns); number++) {
      if (!this.isNumbered && number > 1 && number % 5 !== 0) continue;
      if (number <= rows) context.fillText(String(number), -RULER / 2, (number - 0.5) * side);
      if (number <= columns) context.fillText(String(number), (number - 0.5) * side, -RULER / 2);
    }
  }

  cells() {
    const { context, side, palette } = this;
    const { dungeon, level, minute } = this.view;
    context.font = `${Math.max(10, side / 5)}px system-ui, sans-serif`;
    for (let row = 0; row < dungeon.rows; row++) {
      for (let column = 0; column < dungeon.columns; column++) {
        const cell = dungeon.cellAt(level, row, column);
        const state = dungeon.state(cell, minute);
        context.fillStyle = palette.colour(state);
        context.fillRect(column * side, row * side, side - 1, side - 1);
        this.#mark(state, dungeon.fromStart[cell], column * side, row * side);
      }
    }
  }

  /**
   * What tells a cell's state without its colour.
   * @param {CellState} state
   * @param {number} distance
   * @param {number} left
   * @param {number} top
   */
  #mark(state, distance, left, top) {
    if (state === "rock" || state === "open") return;
    const { context } = this;
    const inner = this.side - 1;
    const [x, y] = [left + inner / 2, top + inner / 2];
    context.fillStyle = this.palette.colour(state === "frontier" ? "card" : "ink");
    if (state === "sealed") {
      const [right, bottom] = [left + inner, top + inner];
      this.#polygon([
        [left, bottom - 1],
        [right - 1, top],
        [right, top],
        [left, bottom],
      ]);
    } else if (this.isNumbered) {
      // In a corner, clear of the route.
      context.fillText(String(distance), left + inner / 4, top + inner / 5, inner / 2 - 2);
    } else if (state === "frontier") {
      const reach = inner / 3;
      this.#polygon([
        [x - reach, y],
        [x, y - reach],
        [x + reach, y],
        [x, y + reach],
      ]);
    } else {
      context.fillRect(x - 1, y - 1, 2, 2);
    }
  }

  /** The steps within the level. */
  route() {
    const { context, side } = this;
    const { dungeon, level } = this.view;
    const radius = Math.max(1, Math.round(side / 16));
    context.fillStyle = this.palette.colour("route");
    for (let bend = 1; bend < dungeon.bends.length; bend++) {
      const [from, to] = [dungeon.bends[bend - 1], dungeon.bends[bend]];
      if (from[0] !== level || to[0] !== level) continue;
      const [here, next] = [this.#centre(from), this.#centre(to)];
      const [left, top] = [Math.min(here.x, next.x), Math.min(here.y, next.y)];
      const [width, height] = [Math.abs(next.x - here.x), Math.abs(next.y - here.y)];
      context.fillRect(left - radius, top - radius, width + 2 * radius, height + 2 * radius);
    }
  }

  /** A triangle where the route leaves the level, and a square where it arrives to stay. */
  climbs() {
    const { context, side } = this;
    const { dungeon, level } = this.view;
    const { route } = dungeon;
    const size = Math.max(side / 8, Math.min(0.4 * side, 5));
    for (let step = 0; step < route.length - 1; step++) {
      if (route[step][0] !== level) continue;
      const centre = this.#centre(route[step]);
      // At the start it stands beside the letter.
      const aside = step === 0 ? side / 5 + OVERHANG : 0;
      const [x, y] = [centre.x + aside, centre.y + aside];
      const tip = (route[step + 1][0] - level) * size;
      // A disc sets a triangle off from the route, whose arrowhead it would seem to be.
      if (tip !== 0 && this.isNumbered) this.#disc(x, y - tip / 4, 1.7 * size);
      context.fillStyle = this.palette.colour("route");
      if (tip !== 0) {
        this.#polygon([
          [x - size, y - tip],
          [x + size, y - tip],
          [x, y + tip],
        ]);
      } else if (step > 0 && route[step - 1][0] !== level) {
        const reach = this.isNumbered ? size : 0.7 * size;
        context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
      }
    }
  }

  /** The current position, the start, the exit and the cursor. */
  markers() {
    const { context, side, palette } = this;
    const { dungeon, level, minute, cursor } = this.view;
    const radius = Math.max(8, side / 4);
    if (dungeon.route[minute]?.[0] === level) {
      const place = this.#centre(dungeon.route[minute]);
      drawBadge(context, palette, { ...place, radius: radius / 2, letter: "", colour: "ink" });
    }
    context.lineWidth = 2;
    context.strokeStyle = palette.colour("ink");
    context.strokeRect(cursor[1] * side - 1, cursor[0] * side - 1, side + 1, side + 1);
    for (const end of /** @type {const} */ (["start", "exit"])) {
      if (dungeon.data[end][0] !== level) continue;
      const [place, letter] = [this.#centre(dungeon.data[end]), dungeon.letter(dungeon[end])];
      drawBadge(context, palette, { ...place, radius, letter, colour: end });
    }
  }

  /**
   * @param {Position} position
   * @returns {{ x: number, y: number }}
   */
  #centre([, row, column]) {
    const middle = Math.floor((this.side - 1) / 2);
    return { x: column * this.side + middle, y: row * this.side + middle };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  #disc(x, y, radius) {
    const badge = { x, y, radius, letter: "", colour: "route", isHollow: true };
    drawBadge(this.context, this.palette, badge);
  }

  /** @param {[number, number][]} corners */
  #polygon(corners) {
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.context.fill();
  }
}
