// Buttons that need a script, and so stay hidden without one: copy and print.

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = button.dataset.done;
    } catch {
      // The clipboard API does not exist over plain HTTP on a local network.
      button.textContent = document.execCommand("copy") ? button.dataset.done : button.dataset.byHand;
    }
  });
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
