// The form for a new class: adds up the steps' minutes, and lets links fill it in where it stands.

const stepBoxes = () => [...document.getElementsByName("steps")]; // Each lesson has its own.

function addUp() {
  const ticked = stepBoxes().filter((box) => box.checked);
  const total = document.getElementById("total");
  if (!total) return; // A check has no steps to choose.
  total.hidden = false;
  total.querySelector("output").value = ticked.reduce((sum, box) => sum + Number(box.dataset.minutes), 0);
  for (const length of document.querySelectorAll("[data-ticks]")) {
    if (length.dataset.ticks === ticked.map((box) => box.value).join(" ")) length.setAttribute("aria-current", "true");
    else length.removeAttribute("aria-current");
  }
}

document.addEventListener("click", (event) => {
  const { ticks } = event.target.dataset;
  if (!ticks) return;
  event.preventDefault();
  for (const box of stepBoxes()) box.checked = ticks.split(" ").includes(box.value);
  addUp();
});
// Following the link would load the page afresh, without what has been typed.
document.addEventListener("click", (event) => {
  if (event.target.id !== "without-devices") return;
  event.preventDefault();
  const unplugged = document.querySelector("[name=pace][value=unplugged]");
  unplugged.click();
  unplugged.focus();
});
for (const name of ["change", "moved"]) document.addEventListener(name, addUp);
addEventListener("pageshow", addUp);
