// Typing and pasting pairs' tallies without reaching for the mouse.

const tallies = document.querySelector(".tallies tbody");
const pasted = document.getElementById("pasted");
const boxesIn = (row) => [...row.querySelectorAll("td input")];

function rowAfter(row) {
  const rows = [...tallies.querySelectorAll("[data-pair]")];
  return rows[rows.indexOf(row) + 1] ?? addRow(row);
}

function addRow(last) {
  const row = last.cloneNode(true);
  row.dataset.pair = Number(last.dataset.pair) + 1;
  row.querySelector("span").textContent = row.dataset.pair;
  for (const input of row.querySelectorAll("input")) {
    input.name = input.name.replace(/^\d+/, row.dataset.pair);
    const blank = input.type === "hidden" ? input.value.replace(/[^,]/g, "") : "";
    for (const name of ["id", "value", "data-saved", "aria-invalid", "aria-describedby"]) input.removeAttribute(name);
    input.value = blank;
  }
  return tallies.appendChild(row);
}

tallies.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  const row = event.target.closest("tr");
  const boxes = boxesIn(row);
  if (event.key === "Enter" && boxes.every((box) => !box.value)) return;
  event.preventDefault();
  if (event.key === " " && !event.target.value) return;
  const next = boxes[boxes.indexOf(event.target) + 1] ?? boxesIn(rowAfter(row))[0];
  next.focus();
  next.select();
});

// The server reads anything more than one number, and says how it read it.
tallies.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!/\S[\s,;،؛|]+\S/.test(text)) return;
  event.preventDefault();
  pasted.value = text;
  document.getElementById("pasted_at").value = event.target.name;
  document.getElementById("save").click();
});

// A draft that comes back must not be saved unseen.
pasted.closest("details").open ||= Boolean(pasted.value);
