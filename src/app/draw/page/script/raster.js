// Paints upright boxes into an image, nearer ones over farther ones.
//
// A cube has tens of thousands of faces, too many to fill as paths without a graphics card. But an
// upright edge stays upright on the screen, so in one column of pixels a box is just two runs: its
// top, and below that one of its sides.

import { Occlusion } from "./occlusion.js";
import { TILE } from "./palette.js";

/** @import { Projection } from "./camera.js" */
/** @import { Paint } from "./palette.js" */

/**
 * @typedef {object} Box
 * @property {number} west
 * @property {number} east
 * @property {number} north
 * @property {number} south
 * @property {number} bottom
 * @property {number} top
 */

export class Raster {
  /** While set, boxes show through whatever is before them, and hide nothing that comes later. */
  isSeenThrough = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {1 | 2} density Its pixels to each of the page's.
   */
  constructor({ width, height }, density) {
    this.width = width;
    this.height = height;
    this.density = density;
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    /** For each pixel, how far towards the camera the thing painted there is. */
    this.nearness = new Float32Array(width * height);
    this.occlusion = new Occlusion(width, height);
  }

  clear() {
    this.pixels.fill(0);
    this.nearness.fill(-Infinity);
    this.occlusion.clear();
  }

  /**
   * How near the thing painted at a point of the page is.
   * @param {number} x
   * @param {number} y
   * @returns {number}
   */
  nearnessAt(x, y) {
    const [column, row] = [x, y].map((place) => Math.floor(place * this.density));
    const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return isInside ? this.nearness[row * this.width + column] : -Infinity;
  }

  /**
   * Any order of boxes gives the same picture, but near ones first is quickest.
   * @param {Projection} projection
   * @param {Box} box
   * @param {Paint} paint
   */
  fill(projection, { west, east, north, south, bottom, top }, paint) {
    const { sinYaw, cosYaw, sinPitch, cosPitch } = projection;
    const scale = projection.scale * this.density;
    // Half a pixel is taken off, as a pixel is painted if its middle is in the box.
    const middleX = projection.middleX * this.density - 0.5;
    const middleY = projection.middleY * this.density - 0.5;
    const nearX = sinYaw >= 0 ? east : west;
    const farX = sinYaw >= 0 ? west : east;
    const nearY = cosYaw >= 0 ? south : north;
    const farY = cosYaw >= 0 ? north : south;
    const centre = ((west + east) * cosYaw - (north + south) * sinYaw) / 2;
    const reach = ((east - west) * Math.abs(cosYaw) + (south - north) * Math.abs(sinYaw)) / 2;
    const firstColumn = Math.max(0, Math.ceil(middleX + (centre - reach) * scale)) | 0;
    const lastColumn = Math.min(this.width - 1, Math.floor(middleX + (centre + reach) * scale)) | 0;
    const topY = middleY - top * cosPitch * scale;
    const sideHeight = (top - bottom) * cosPitch * scale;

    const farCorner = farX * sinYaw + farY * cosYaw;
    const nearCorner = nearX * sinYaw + nearY * cosYaw;
    const highest = Math.max(0, topY + farCorner * sinPitch * scale);
    const lowest = Math.min(this.height - 1, topY + nearCorner * sinPitch * scale + sideHeight);
    const nearest = this.isSeenThrough ? Infinity : nearCorner * cosPitch + top * sinPitch;
    if (this.occlusion.hides(firstColumn, lastColumn, highest, lowest, nearest)) return;

    // From one row to the next, the top comes nearer and a side recedes.
    const topSlope = cosPitch / sinPitch / scale;
    const sideSlope = -sinPitch / cosPitch / scale;

    for (let column = firstColumn; column <= lastColumn; column++) {
      // On the ground a column is a line towards the camera. It enters the box at `back`, and
      // leaves it at `front`, through whichever near side it meets first.
      const across = (column - middleX) / scale;
      const x = across * cosYaw;
      const y = -across * sinYaw;
      const back = Math.max((farX - x) / sinYaw, (farY - y) / cosYaw);
      const frontX = (nearX - x) / sinYaw;
      const frontY = (nearY - y) / cosYaw;
      const front = Math.min(frontX, frontY);
      const side = frontX < frontY ? paint.eastOrWest : paint.northOrSouth;
      const backY = topY + back * sinPitch * scale;
      const edgeY = topY + front * sinPitch * scale;
      const backNearness = back * cosPitch + top * sinPitch;
      const edgeNearness = front * cosPitch + top * sinPitch;
      this.#run(column, backY, edgeY, backNearness, topSlope, paint.top);
      this.#run(column, edgeY, edgeY + sideHeight, edgeNearness, sideSlope, side);
    }
  }

  /**
   * Paints a column from `fromY` down to `toY`.
   * @param {number} column
   * @param {number} fromY
   * @param {number} toY
   * @param {number} firstNearness At `fromY`.
   * @param {number} slope What each row adds to that.
   * @param {Uint32Array} tile
   */
  #run(column, fromY, toY, firstNearness, slope, tile) {
    const { pixels, nearness, width, isSeenThrough } = this;
    // A pattern has the same size on the page at either density.
    const halving = this.density - 1;
    const tileColumn = ((column >> halving) & (TILE - 1)) * TILE;
    const firstRow = Math.max(0, Math.ceil(fromY)) | 0;
    const endRow = Math.min(this.height, Math.ceil(toY)) | 0;
    let near = firstNearness + (firstRow - fromY) * slope;
    for (let row = firstRow; row < endRow; row++, near += slope) {
      const at = row * width + column;
      if (near <= nearness[at] && !isSeenThrough) continue;
      pixels[at] = tile[tileColumn + ((row >> halving) & (TILE - 1))];
      if (isSeenThrough) continue;
      if (nearness[at] === -Infinity) this.occlusion.add(column, row, near);
      nearness[at] = near;
    }
  }
}
