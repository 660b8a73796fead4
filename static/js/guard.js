// No move by accident. The style sheets hold off taps on a page or a question that has only just
// appeared. This holds off keys there too, and drops the echo of a press on the same page.
import { SENDS_IN_PLACE } from "./server.js";

const ECHO_MS = 500; // A double click, or a key pressed twice.
const ECHO_PIXELS = 48;
const DOUBLE_CLICK_MS = 350;
const GLANCE_MS = 250; // Nobody answers a new stage sooner, however long its reply took.

let lastPress = null;
let movedAt = 0;
let lastOtherPressAt = 0;
let lastKey = true; // Assistive technology presses a button with no key.

const holds = () => document.getAnimations().filter(({ animationName }) => animationName === "hold");
const isHeld = (form) => form.id === "move" && holds().some(({ playState }) => playState !== "finished");

function isEcho(press) {
  if (!lastPress || press.byKey !== lastPress.byKey) return false;
  const isNear = press.byKey || Math.hypot(press.x - lastPress.x, press.y - lastPress.y) < ECHO_PIXELS;
  const isSoon = Math.abs(press.time - lastPress.time) < ECHO_MS || press.time - movedAt < GLANCE_MS;
  return isNear && isSoon;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const form = button?.form;
  if (!form?.matches("[data-guarded], [data-in-place], [data-single]")) return;
  const { clientX: x, clientY: y, detail } = event;
  const isShortcut = !event.isTrusted && "keys" in button.dataset;
  const press = { x, y, time: Date.now(), byKey: detail === 0 && (isShortcut || lastKey) };
  if (isHeld(form) || isEcho(press)) {
    event.preventDefault();
  } else if (form.matches("[data-repeats]")) {
    lastPress = null; // Every press is meant, however quick.
  } else if (!form.matches("[data-guarded]") || button.hasAttribute("formaction")) {
    // These may be pressed again on purpose, so only a quick double click is an echo.
    if (detail > 1 && press.time - lastOtherPressAt < DOUBLE_CLICK_MS) event.preventDefault();
    else [lastOtherPressAt, lastPress] = [press.time, null];
  } else if (isShortcut && SENDS_IN_PLACE) {
    // A quick key is typed ahead, for what comes next. A late one is impatience with a slow reply.
    if (document.body.dataset.moving && press.time - lastOtherPressAt > ECHO_MS) event.preventDefault();
    else lastOtherPressAt = press.time;
  } else if (document.body.dataset.moving) {
    event.preventDefault(); // It was aimed at something that is about to change.
  } else {
    lastPress = press;
  }
}, true);

// Typing is a deliberate act.
document.addEventListener("input", () => { lastPress = null; });

document.addEventListener("keydown", (event) => {
  lastKey = event.key;
  // So is going to another button.
  if (event.key === "Tab") lastPress = null;
  if (event.key !== "Enter") return;
  if (event.repeat && event.target.matches("button, #doors")) event.preventDefault();
  else if (event.target.id === "doors") document.getElementById("continue")?.click();
}, true);

// Someone who has typed into the page has seen it.
document.addEventListener("input", () => { for (const hold of holds()) hold.finish(); }, { once: true });

document.addEventListener("moved", () => { movedAt = Date.now(); });

// After Back, the page has only just appeared, and sending the same form is a new run.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const hold of holds()) hold.currentTime = 0;
  for (const once of document.getElementsByName("once")) once.value = Math.random();
});
