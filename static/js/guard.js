// No move by accident. A press counts at once, unless it looks like an echo of the last one.
import { SENDS_IN_PLACE } from "./server.js";

const ECHO_MS = 500; // A double click, or a key pressed twice.
const ECHO_PIXELS = 48;
const DOUBLE_CLICK_MS = 350;
const GLANCE_MS = 250; // Nobody answers a new stage sooner, however long its reply took.

// A press may have led here from another page, whose echo is still to come.
let lastPress = JSON.parse(sessionStorage.getItem("press"));
sessionStorage.removeItem("press");
// Where forms are sent plainly, this page may be the reply to any press.
let movedAt = SENDS_IN_PLACE ? 0 : Date.now();
let lastOtherPressAt = movedAt;
let lastKey = true; // Assistive technology presses a button with no key.

function isEcho(press) {
  if (!lastPress || press.byKey !== lastPress.byKey) return false;
  const isNear = press.byKey || Math.hypot(press.x - lastPress.x, press.y - lastPress.y) < ECHO_PIXELS;
  const isSoon = Math.abs(press.time - lastPress.time) < ECHO_MS || press.time - movedAt < GLANCE_MS;
  return isNear && isSoon;
}

function noteLeaving(press) {
  lastPress = null;
  sessionStorage.setItem("press", JSON.stringify(press));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href], button");
  if (!control) return;
  const { clientX: x, clientY: y, detail } = event;
  const press = { x, y, time: Date.now(), byKey: detail === 0 && lastKey };
  const { form } = control;
  const staysHere = SENDS_IN_PLACE && form?.matches("[data-in-place]");
  if (!form?.matches("[data-guarded], [data-in-place], [data-single]")) {
    if (form || control.href) noteLeaving(press);
  } else if (isEcho(press)) {
    event.preventDefault();
  } else if (form.matches("[data-repeats]")) {
    lastPress = null; // Every press is meant, however quick.
  } else if (!form.matches("[data-guarded]") || control.hasAttribute("formaction")) {
    // These may be pressed again on purpose, so only a quick double click is an echo.
    if (detail > 1 && press.time - lastOtherPressAt < DOUBLE_CLICK_MS) event.preventDefault();
    else [lastOtherPressAt, lastPress] = [press.time, null];
    if (form.matches("[data-single]")) noteLeaving(press);
  } else if (!document.body.dataset.moving) {
    if (!staysHere) noteLeaving(press);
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

document.addEventListener("moved", () => { movedAt = Date.now(); });

// After Back, sending the same form is a new run and not an echo of the last.
addEventListener("pageshow", () => {
  for (const once of document.getElementsByName("once")) once.value = Math.random();
});
