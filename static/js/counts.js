// Typing counts as they are called out: a new number replaces the old, and Enter moves on.

const COUNT_BOXES = ".hands [type=text], .tallies [type=text]";

document.addEventListener("focusin", ({ target }) => target.matches(COUNT_BOXES) && target.select());
if (document.activeElement.matches(COUNT_BOXES)) document.activeElement.select();

document.addEventListener("keydown", (event) => {
  const boxes = [...document.querySelectorAll(".hands [type=text]")];
  const at = boxes.indexOf(event.target);
  if (at < 0) {
    if (/^\p{Nd}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) boxes[0]?.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    if (event.key === " " && !event.target.value) return;
    if (boxes[at + 1]) {
      boxes[at + 1].focus();
    } else {
      event.target.blur(); // The arrow keys then move the slides again.
      document.getElementById("save").click();
    }
  }
});
