// The mouse, fingers and keys that steer the camera.

import { onClick } from "./dom.js";

/** @import { Camera } from "./camera.js" */

const RADIANS_PER_PIXEL = 0.008;
/** A press of an arrow does as much as a drag of this many pixels. */
const PIXELS_PER_PRESS = 16;
const ZOOM_PER_PRESS = 1.25;
/** About one notch of a wheel, which does as much as a press. */
const WHEEL_NOTCH = 100;

/** @type {Record<string, [right: number, down: number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Handles the keys for which `press` returns true. The browser keeps its own shortcuts.
 * @param {HTMLElement} target
 * @param {(event: KeyboardEvent) => boolean} press
 */
export function onKey(target, press) {
  target.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && press(event)) event.preventDefault();
  });
}

/**
 * @param {Camera} camera
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} moved
 */
export function connectCamera(camera, canvas, moved) {
  /** @type {(right: number, down: number, slides: boolean) => void} */
  const drag = (right, down, slides) => {
    if (slides) camera.move(right, down);
    else camera.turn(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    moved();
  };
  /** @type {(factor: number) => void} */
  const magnify = (factor) => {
    camera.magnify(factor);
    moved();
  };
  const zoomIn = () => magnify(ZOOM_PER_PRESS);
  const zoomOut = () => magnify(1 / ZOOM_PER_PRESS);
  const reset = () => {
    camera.reset();
    moved();
  };
  onClick("zoom-in", zoomIn);
  onClick("zoom-out", zoomOut);
  onClick("reset", reset);

  /** @type {Record<string, (() => void) | undefined>} */
  const commands = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: reset };
  onKey(canvas, ({ key, shiftKey }) => {
    const arrow = ARROWS[key];
    if (arrow) drag(arrow[0] * PIXELS_PER_PRESS, arrow[1] * PIXELS_PER_PRESS, shiftKey);
    commands[key]?.();
    return Boolean(arrow ?? commands[key]);
  });

  /** @type {(event: WheelEvent) => void} */
  const scroll = (event) => {
    event.preventDefault();
    magnify(ZOOM_PER_PRESS ** (-event.deltaY / WHEEL_NOTCH));
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
  followPointers(canvas, drag, magnify);
}

/**
 * One pointer drags. Two slide the picture and pinch it.
 * @param {HTMLCanvasElement} canvas
 * @param {(right: number, down: number, slides: boolean) => void} drag
 * @param {(factor: number) => void} magnify
 */
function followPointers(canvas, drag, magnify) {
  /** @type {Map<number, PointerEvent>} The last event of each pointer that is down. */
  const pressed = new Map();
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return;
    pressed.set(event.pointerId, event);
    const [right, down] = [event.x - before.x, event.y - before.y];
    const other = [...pressed.values()].find((pointer) => pointer !== event);
    if (!other) return drag(right, down, event.shiftKey);
    /** @type {(finger: PointerEvent) => number} */
    const gap = (finger) => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
    magnify(gap(event) / gap(before));
    // The point between two fingers moves half as far as one of them.
    drag(right / 2, down / 2, true);
  });
}
