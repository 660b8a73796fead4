// Two big keys that type flips into their box. The server reads and checks the box.
import "./keys.js";

const form = document.getElementById("faking");
const box = form.elements.flips;
const wanted = Number(form.dataset.length);
const typed = () => box.value.match(/[ht]/gi)?.length ?? 0;

function count() {
  form.querySelector("output").value = typed();
  form.classList.toggle("unfinished", typed() < wanted);
}

document.getElementById("keys").addEventListener("click", ({ target }) => {
  const side = target.closest("button")?.value;
  if (side === undefined || (side && typed() >= wanted)) return;
  box.value = side ? box.value + side : box.value.slice(0, -1);
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
document.getElementById("keys").hidden = false;
box.addEventListener("input", count);
addEventListener("pageshow", count);
