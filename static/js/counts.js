// Typing counts as they are called out: a new number replaces the old, and Enter moves on.

const COUNT_BOXES = ".hands [type=text], .tallies [type=text]";
const handsBoxes = () => [...document.querySelectorAll(".hands [type=text]")];
const isUntouched = (box) => box.value === box.defaultValue;
let sent = new Map();

// A digit may have been typed before this script arrived, and the next one must not replace it.
function selectSaved(box) {
  if (box.matches(COUNT_BOXES) && isUntouched(box)) box.select();
}

function enter(box) {
  box.focus();
  box.select();
}

function showIfUnsaved() {
  document.body.classList.toggle("unsaved", !handsBoxes().every(isUntouched));
}

document.addEventListener("focusin", ({ target }) => selectSaved(target));
selectSaved(document.activeElement);

document.addEventListener("keydown", (event) => {
  const [box, boxes] = [event.target, handsBoxes()];
  const next = boxes[boxes.indexOf(box) + 1];
  if (!boxes.includes(box)) {
    if (/^\p{Nd}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && next) enter(next);
  } else if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    if (event.key === " " && !box.value) return;
    const isCorrection = box.dataset.saved && box.form.matches("[data-in-place]") && !boxes.every(isUntouched);
    if (next) enter(next);
    else box.blur(); // The arrow keys then move the slides again.
    if (!next || isCorrection) document.getElementById("save").click();
  }
});

// What was sent gives way to what the server made of it. Anything typed since then stays.
document.addEventListener("formdata", () => { sent = new Map(handsBoxes().map((box) => [box, box.value])); });
document.addEventListener("moved", () => {
  for (const [box, value] of sent) if (box.value === value && !isUntouched(box)) box.value = box.defaultValue;
});
for (const name of ["input", "swapped", "moved"]) document.addEventListener(name, showIfUnsaved);
showIfUnsaved();
