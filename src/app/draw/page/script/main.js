// Joins the controls to the view, and the view to the drawings.

import { clamp, element, onClick, setText } from "./dom.js";
import { Dungeon } from "./dungeon.js";
import { Flat } from "./flat.js";
import { ARROWS, onKey, connectCamera } from "./gestures.js";
import { isStacked } from "./model.js";
import { Palette } from "./palette.js";
import { Player } from "./player.js";
import { Scene } from "./scene.js";
import { describeCell, describeDungeon, describeSearch } from "./words.js";

/** @import { DungeonData, PageData, View } from "./dungeon.js" */

/** After this long without a change, the 3D view is drawn again with smooth edges. */
const REST_MILLISECONDS = 400;

/** @type {PageData} */
const page = JSON.parse(element("data", HTMLScriptElement).text);
const firstShown = page.dungeons.find(({ number }) => number === page.firstShown);
const view = openingView(firstShown ?? page.dungeons[0]);
const scene = new Scene();
const flat = new Flat();
const player = new Player(view, goToMinute);
const controls = {
  level: element("level", HTMLInputElement),
  minute: element("minute", HTMLInputElement),
  cut: element("cut", HTMLInputElement),
  hideRock: element("hide-rock", HTMLInputElement),
  follow: element("follow", HTMLInputElement),
};
let palette = new Palette();
/** @type {Set<() => void>} What the next frame must draw. */
const due = new Set();
let restTimer = 0;

/**
 * @param {DungeonData} data
 * @returns {View}
 */
function openingView(data) {
  const dungeon = new Dungeon(data, page);
  // A cut at the higher end leaves both ends in.
  const [level, row, column] = data.exit[0] < data.start[0] ? data.exit : data.start;
  return {
    dungeon,
    level,
    // With no route to show, the page opens on the regions of the start and the exit.
    minute: dungeon.isTrap ? dungeon.lastMinute : 0,
    cursor: [row, column],
    isCut: isStacked(dungeon),
    hidesRock: false,
  };
}

/**
 * Draws in the next frame, once however often it is asked.
 * @param {...(() => void)} drawings
 */
function redraw(...drawings) {
  if (due.size === 0) {
    requestAnimationFrame(() => {
      const now = [...due];
      due.clear();
      for (const draw of now) draw();
    });
  }
  for (const draw of drawings) due.add(draw);
}

function drawScene() {
  scene.draw(view, palette, 1);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => scene.draw(view, palette, 2), REST_MILLISECONDS);
}

function drawFlat() {
  flat.draw(view, palette);
}

/** @param {Partial<View>} changes */
function change(changes) {
  Object.assign(view, changes);
  controls.level.valueAsNumber = view.level + 1;
  controls.minute.valueAsNumber = view.minute;
  controls.cut.checked = view.isCut;
  controls.hideRock.checked = view.hidesRock;
  setText("level-name", `Level ${view.level + 1} of ${view.dungeon.levels}`);
  setText("cell", describeCell(view));
  if (view.dungeon.hasSearch) setText("progress", describeSearch(view));
  redraw(drawScene, drawFlat);
}

/** @param {View} opening */
function show(opening) {
  const { dungeon } = opening;
  player.pause();
  controls.level.max = String(dungeon.levels);
  controls.minute.max = String(dungeon.lastMinute);
  document.body.classList.toggle("has-search", dungeon.hasSearch);
  document.body.classList.toggle("has-route", dungeon.route.length > 0);
  document.body.classList.toggle("has-trap", dungeon.isTrap);
  setText("caption", `Dungeon ${dungeon.data.number}, ${describeDungeon(dungeon.data)}`);
  scene.camera.reset();
  change(opening);
  player.chooseSpeed();
}

/** @param {number} level */
function goToLevel(level) {
  change({ level: clamp(level, 0, view.dungeon.levels - 1) });
}

/** @param {number} wanted */
function goToMinute(wanted) {
  const minute = clamp(wanted, 0, view.dungeon.lastMinute);
  const followed = controls.follow.checked ? view.dungeon.route[minute] : undefined;
  change({ minute, level: followed?.[0] ?? view.level });
}

/** @param {number} minute */
function stopAt(minute) {
  player.pause();
  goToMinute(minute);
}

/** @param {[number, number]} cell */
function pointAt([row, column]) {
  const { rows, columns } = view.dungeon;
  view.cursor = [clamp(row, 0, rows - 1), clamp(column, 0, columns - 1)];
  setText("cell", describeCell(view));
  redraw(drawFlat);
}

function listDungeons() {
  const list = element("list", HTMLElement);
  for (const data of page.dungeons) {
    const choice = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "dungeon",
      checked: data === view.dungeon.data,
    });
    choice.addEventListener("change", () => show(openingView(data)));
    const label = list.appendChild(document.createElement("label"));
    label.append(choice, `${data.number}. ${describeDungeon(data)}`);
  }
  const chosen = list.children[page.dungeons.indexOf(view.dungeon.data)];
  list.scrollTop = chosen.getBoundingClientRect().top - list.getBoundingClientRect().top;
}

function connectControls() {
  const { level, minute, cut, hideRock, follow } = controls;
  level.addEventListener("input", () => goToLevel(level.valueAsNumber - 1));
  minute.addEventListener("input", () => stopAt(minute.valueAsNumber));
  cut.addEventListener("change", () => change({ isCut: cut.checked }));
  hideRock.addEventListener("change", () => change({ hidesRock: hideRock.checked }));
  follow.addEventListener("change", () => goToMinute(view.minute));
  onClick("higher", () => goToLevel(view.level - 1));
  onClick("lower", () => goToLevel(view.level + 1));
  onClick("earlier", () => stopAt(view.minute - 1));
  onClick("later", () => stopAt(view.minute + 1));
}

function connectCanvases() {
  connectCamera(scene.camera, scene.canvas, () => redraw(drawScene));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    flat.canvas.addEventListener(type, (event) => pointAt(flat.cellUnder(view.dungeon, event)));
  }
  onKey(flat.canvas, ({ key }) => {
    const arrow = ARROWS[key];
    if (arrow) pointAt([view.cursor[0] + arrow[1], view.cursor[1] + arrow[0]]);
    return Boolean(arrow);
  });
  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    PageUp: () => goToLevel(view.level - 1),
    PageDown: () => goToLevel(view.level + 1),
    " ": page.hasRoute ? () => player.toggle() : undefined,
  };
  const resizing = new ResizeObserver(() => redraw(drawScene, drawFlat));
  for (const canvas of [scene.canvas, flat.canvas]) {
    resizing.observe(canvas);
    onKey(canvas, ({ key }) => {
      commands[key]?.();
      return Boolean(commands[key]);
    });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    palette = new Palette();
    redraw(drawScene, drawFlat);
  });
}

document.body.classList.add("has-dungeon");
setText("rock-letter", page.letters[0]);
if (page.dungeons.length > 1) listDungeons();
connectControls();
connectCanvases();
show(view);
