// Keeps a form honest after Back, and leads from an error to its place.

// Back restores what was typed, but not which folds were open or whether an error still stands.
addEventListener("pageshow", () => {
  for (const fold of document.querySelectorAll(".folded-options")) {
    fold.open ||= Boolean(fold.querySelector("[placeholder]:not(:placeholder-shown), :checked:not(.usual)"));
  }
  for (const box of document.querySelectorAll(".field > [aria-invalid]")) {
    if (box.value === box.defaultValue) continue;
    box.removeAttribute("aria-invalid");
    document.getElementById(`${box.id}-error`).hidden = true;
    document.querySelector(`.problems [href="#${box.id}"]`).parentNode.remove();
    if (!document.querySelector(".problems li")) document.querySelector(".problems").remove();
  }
});

for (const link of document.querySelectorAll(".problems a")) {
  link.addEventListener("click", (event) => {
    // Following the link would add a step to the history, which Back could not show.
    event.preventDefault();
    const box = document.querySelector(link.hash);
    box.closest("details")?.setAttribute("open", "");
    (box.querySelector("input") ?? box).focus();
    box.closest(".field").scrollIntoView();
    if (link.dataset.line) selectLine(box, Number(link.dataset.line));
  });
}

function selectLine(box, number) {
  const lines = box.value.split("\n", number);
  const end = lines.join("\n").length;
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
  box.scrollTop = box.scrollHeight * number / box.value.split("\n").length - box.clientHeight / 2;
}

const examples = [...document.querySelectorAll("[data-fills]")];
for (const example of examples) {
  example.addEventListener("click", (event) => {
    event.preventDefault();
    const box = document.getElementById(example.dataset.fills);
    const typed = box.value.trim();
    box.value = !typed || examples.some(({ value }) => value === typed) ? example.value : `${typed} ${example.value}`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
