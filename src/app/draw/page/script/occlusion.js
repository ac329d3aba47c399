// Tracks which patches of an image are fully painted, so that what lies behind can be skipped.
// In a cube that is nearly everything.

/** The side of a patch is 2 to this power. Finer ones hide more, but take longer to test. */
const PATCH_BITS = 2;
const PATCH = 1 << PATCH_BITS;

export class Occlusion {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.across = Math.ceil(width / PATCH);
    this.painted = new Uint8Array(this.across * Math.ceil(height / PATCH));
    /** For each patch, the least nearness that any of its pixels has had. */
    this.farthest = new Float32Array(this.painted.length);
  }

  clear() {
    this.painted.fill(0);
    this.farthest.fill(Infinity);
  }

  /**
   * Records a pixel that is painted for the first time.
   * @param {number} column
   * @param {number} row
   * @param {number} nearness
   */
  add(column, row, nearness) {
    const patch = (row >> PATCH_BITS) * this.across + (column >> PATCH_BITS);
    this.painted[patch]++;
    if (nearness < this.farthest[patch]) this.farthest[patch] = nearness;
  }

  /**
   * Whether every pixel of a rectangle, with its edges, is sure to be nearer than `nearness`.
   * @param {number} left
   * @param {number} right
   * @param {number} top
   * @param {number} bottom
   * @param {number} nearness
   * @returns {boolean}
   */
  hides(left, right, top, bottom, nearness) {
    for (let y = top >> PATCH_BITS; y <= bottom >> PATCH_BITS; y++) {
      for (let x = left >> PATCH_BITS; x <= right >> PATCH_BITS; x++) {
        const patch = y * this.across + x;
        if (this.painted[patch] < PATCH * PATCH || this.farthest[patch] < nearness) return false;
      }
    }
    return true;
  }
}
