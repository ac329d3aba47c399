// How long a frame of each page takes without a graphics card. Usage: node benches/frames.js PAGE…

const { pathToFileURL } = require("node:url");
const { launch } = require("../tests/page/chromium.js");

/** About one whole turn. */
const FRAMES = 50;

/**
 * Runs in the page: turns the uncut dungeon, and moves its search on, in every frame.
 * @param {number} frames
 * @returns {Promise<number[]>} The milliseconds from each frame to the next.
 */
async function timeFrames(frames) {
  const minute = /** @type {HTMLInputElement} */ (document.querySelector("#minute"));
  const scene = /** @type {HTMLCanvasElement} */ (document.querySelector("#scene"));
  const times = [];
  for (let frame = 1; frame <= frames; frame++) {
    const start = performance.now();
    minute.valueAsNumber = Math.round((Number(minute.max) * frame) / frames);
    minute.dispatchEvent(new Event("input"));
    scene.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

/** @returns {Promise<void>} */
async function main() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  for (const file of process.argv.slice(2)) {
    await page.goto(pathToFileURL(file).href);
    await page.uncheck("#cut");
    const times = (await page.evaluate(timeFrames, FRAMES)).sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.9].map((share) => times[share * FRAMES].toFixed(0));
    console.log(`${file}: median ${median} ms, 90th percentile ${slow} ms`);
  }
  await browser.close();
}

main();
