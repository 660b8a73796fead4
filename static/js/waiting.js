// Sends again a form that the server had no room for. After Back, it may have been done already.

const button = document.getElementById("again");
let timer;

addEventListener("pageshow", ({ persisted }) => {
  const isBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  document.getElementById("by-itself").hidden = isBack;
  button.hidden = !isBack; // Pressing it sooner would only add to the load.
  if (!isBack) timer = setTimeout(() => button.click(), button.dataset.seconds * 1000);
});
for (const name of ["submit", "pagehide"]) addEventListener(name, () => clearTimeout(timer));
