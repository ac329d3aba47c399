// The page, used as a reader uses it. `.ci/page` runs this.

const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const { picture, save, withPage, withReport } = require("./browser.js");

/** @import { Page } from "playwright-core" */

const CORPUS = path.join(__dirname, "../../corpus");
const SAMPLE = path.join(CORPUS, "01-sample.in");
/** A wheel or a change of theme reaches the page some frames after it is sent. */
const MOST_LOOKS = 100;
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Asserts that each action gives the 3D view a picture that it has not had yet.
 * @param {Page} page
 * @param {Record<string, () => Promise<unknown>>} actions
 */
async function assertEachRedraws(page, actions) {
  const seen = [(await picture(page, "#scene")).checksum];
  for (const [name, act] of Object.entries(actions)) {
    await act();
    let checksum = seen[0];
    for (let look = 0; look < MOST_LOOKS && seen.includes(checksum); look++) {
      ({ checksum } = await picture(page, "#scene"));
    }
    assert.ok(!seen.includes(checksum), `${name} shows nothing new`);
    seen.push(checksum);
  }
}

test("the dungeons are listed, and one with no route shows both regions", () =>
  withPage([SAMPLE, "--case", "2"], {}, async (page) => {
    const listed = await page.locator("#list label").allInnerTexts();
    assert.deepEqual(listed, ["1. 3x4x5: Escaped in 11 minute(s).", "2. 1x3x3: Trapped!"]);
    assert.equal(await page.innerText("#caption"), "Dungeon 2, 1x3x3: Trapped!");
    assert.match(await page.innerText("#progress"), /S is connected to 1 cell, and E to 1 cell/);
    assert.equal((await picture(page, "#scene")).routePixels, 0);
    await page.press("#list :checked", "ArrowUp");
    assert.match(await page.innerText("#caption"), /^Dungeon 1, /);
    assert.ok((await picture(page, "#scene")).routePixels > 0);
    assert.ok((await picture(page, "#flat")).routePixels > 0);
  }));

test("the pointer and the keys show a cell's position and distance", () =>
  withPage([SAMPLE], {}, async (page) => {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "PageDown"])
      await page.press("#flat", key);
    assert.equal(await page.innerText("#cell"), "Level 2, row 3, column 2 (#): rock.");
    await page.press("#flat", "PageDown");
    assert.equal(
      await page.innerText("#cell"),
      "Level 3, row 3, column 2 (.): cannot be reached from S.",
    );
    for (const key of ["PageUp", "ArrowRight"]) await page.press("#flat", key);
    assert.equal(await page.innerText("#cell"), "Level 2, row 3, column 3 (.): 11 minutes from S.");
    await page.getByLabel("2. 1x3x3").check();
    await page.hover("#flat");
    assert.equal(
      await page.innerText("#cell"),
      "Level 1, row 2, column 2 (E): cannot be reached from S; 0 minutes from E.",
    );
  }));

test("the search moves by a minute, and plays to the exit", () =>
  withPage([SAMPLE], {}, async (page) => {
    await page.press("#minute", "ArrowRight");
    await page.click("#later");
    assert.equal(
      await page.innerText("#progress"),
      "Minute 2 of 11: the search has reached 5 cells.",
    );
    await page.check("#follow");
    await page.selectOption("#speed", "60");
    await page.press("#scene", "Space");
    await page.getByText("and found E").waitFor();
    assert.equal(await page.innerText("#level-name"), "Level 3 of 3");
    assert.equal(await page.innerText("#play"), "Play");
  }));

test("a cube is rotated, zoomed, cut and searched", () =>
  withPage([path.join(CORPUS, "23-cube-mazes.in")], {}, async (page) => {
    const first = await picture(page, "#scene");
    await page.press("#scene", "ArrowLeft");
    await page.click("#reset");
    assert.deepEqual(await picture(page, "#scene"), first);
    await assertEachRedraws(page, {
      drag: () => page.dragAndDrop("#scene", "#caption"),
      arrow: () => page.press("#scene", "ArrowRight"),
      wheel: () => page.hover("#scene").then(() => page.mouse.wheel(0, -100)),
      level: () => page.fill("#level", "17"),
      cut: () => page.uncheck("#cut"),
      rock: () => page.check("#hide-rock"),
      minute: () => page.fill("#minute", "40"),
      dark: () => page.emulateMedia({ colorScheme: "dark" }),
    });
  }));

test("on a phone nothing is too wide, and fingers turn and pinch", () =>
  withPage([SAMPLE], PHONE, async (page) => {
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
    const session = await page.context().newCDPSession(page);
    const scene = await page.locator("#scene").boundingBox();
    assert.ok(scene);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", places: number[]) => Promise<unknown>} */
    const touch = (type, places) => {
      const touchPoints = places.map((x, id) => ({ id, x, y: scene.y + scene.height / 2 }));
      return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    /** @type {(from: number[], to: number[]) => Promise<void>} */
    const swipe = async (from, to) => {
      await touch("touchStart", from);
      await touch("touchMove", to);
      await touch("touchEnd", []);
    };
    await assertEachRedraws(page, { turn: () => swipe([100], [160]) });
    const { routePixels } = await picture(page, "#scene");
    await swipe([80, 240], [120, 200]);
    assert.ok((await picture(page, "#scene")).routePixels < routePixels / 2);
  }));

test("a change of the window's size leaves no trace", () =>
  withPage([SAMPLE], { viewport: { width: 1400, height: 700 } }, async (page) => {
    const first = await picture(page, "#flat");
    for (const width of [900, 1400]) {
      await page.setViewportSize({ width, height: 700 });
      await picture(page, "#flat");
    }
    assert.deepEqual(await picture(page, "#flat"), first);
  }));

test("the longest corridor plays fast, unless the reader prefers less motion", () =>
  withPage([path.join(CORPUS, "26-long-corridors.in")], {}, async (page) => {
    assert.ok(Number(await page.inputValue("#speed")) > 3);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.reload();
    assert.equal(await page.inputValue("#speed"), "3");
  }));

test("without the route there is no search and no distance", () =>
  withPage([SAMPLE, "--no-route"], {}, async (page) => {
    assert.equal((await picture(page, "#scene")).routePixels, 0);
    assert.equal((await picture(page, "#flat")).routePixels, 0);
    assert.equal(await page.isVisible("#search"), false);
    await page.press("#flat", "ArrowRight");
    assert.equal(await page.innerText("#cell"), "Level 1, row 1, column 2 (.): open.");
  }));

test("a file's name and a dialect's words stay text", () => {
  const name = "<!--<script>\u2028<img src=x>&amp;{data}.in";
  const words = "</script><!--<img src=x>";
  const dialect = save("own.toml", `cells = "X-<&"\nescaped = "${words} {}"\n`);
  return withPage([save(name, "1 1 3\n<-&\n\n0 0 0\n"), "--dialect", dialect], {}, async (page) => {
    assert.equal(await page.textContent("h1"), name);
    assert.equal(await page.innerText("#caption"), `Dungeon 1, 1x1x3: ${words} 2`);
    assert.equal(await page.innerText("#cell"), "Level 1, row 1, column 1 (<): 0 minutes from <.");
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("a report shows a solution's output as text, beside its dungeon and on a phone", () => {
  const printed = `</samp><img src=x>${"x".repeat(50)}`;
  return withReport([SAMPLE, "--", "echo", printed], PHONE, async (page) => {
    const lines = await page.locator("#failure samp").allInnerTexts();
    assert.deepEqual(lines, ["Escaped in 1 minute(s).", printed]);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok((await picture(page, "#flat")).routePixels > 0);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, PHONE.viewport.width);
  });
});
