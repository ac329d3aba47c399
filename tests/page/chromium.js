// Starts the Chromium that is on the PATH, as on a machine without a graphics card.

const fs = require("node:fs");
const path = require("node:path");
const { chromium } = require("playwright-core");

/** @returns {Promise<import("playwright-core").Browser>} */
function launch() {
  const executablePath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((place) => path.join(place, "chromium"))
    .find((candidate) => fs.existsSync(candidate));
  if (!executablePath) throw new Error("chromium is not on the PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

module.exports = { launch };
