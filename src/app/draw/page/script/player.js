// The play button, which moves the search on by the clock.

import { element, onClick, setText } from "./dom.js";

/** @import { View } from "./dungeon.js" */

/** The speed first offered is the slowest that plays the whole search within this. */
const MOST_PLAY_SECONDS = 30;

export class Player {
  #speed = element("speed", HTMLSelectElement);
  /** @type {number | undefined} The frame asked for, while it plays. */
  #frame;

  /**
   * @param {View} view
   * @param {(minute: number) => void} goTo
   */
  constructor(view, goTo) {
    this.view = view;
    this.goTo = goTo;
    onClick("play", () => this.toggle());
  }

  /** Picks a speed for the dungeon in view. A reader who asks for less motion gets the slowest. */
  chooseSpeed() {
    const speeds = [...this.#speed.options].map((option) => Number(option.value));
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const needed = isCalm ? 0 : this.view.dungeon.lastMinute / MOST_PLAY_SECONDS;
    this.#speed.value = String(speeds.find((speed) => speed >= needed) ?? Math.max(...speeds));
  }

  toggle() {
    if (this.#frame === undefined) this.#play();
    else this.pause();
  }

  pause() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    setText("play", "Play");
  }

  #play() {
    const { view } = this;
    if (view.minute === view.dungeon.lastMinute) this.goTo(0);
    let [exactMinute, before] = [view.minute, performance.now()];
    const advance = () => {
      const now = performance.now();
      exactMinute += ((now - before) / 1000) * Number(this.#speed.value);
      before = now;
      if (Math.floor(exactMinute) > view.minute) this.goTo(Math.floor(exactMinute));
      if (view.minute === view.dungeon.lastMinute) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    setText("play", "Pause");
    advance();
  }
}
