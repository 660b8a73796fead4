// Keeps the projector and the teacher's pages up to date.
import { reloadIfReworded } from "./languages.js";
import { swapRegions } from "./regions.js";
import { poll } from "./server.js";

const { live, every } = document.querySelector("[data-live]").dataset;

function refresh(response, text, isOvertaken) {
  // The class has been deleted or forgotten, so the page must stop showing it.
  if (response.status === 403) location.reload();
  else if (!response.ok) throw new Error(response.statusText);
  // A reply that set out before the teacher's last click would undo it.
  else if (!reloadIfReworded(response) && !isOvertaken) swapRegions(text);
}

poll({ address: live, interval: () => Number(every), seconds: 4, offline: "figures", onReply: refresh });

// Arrow keys, the page keys that presentation clickers send, and the doors' numbers.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  if (event.target.matches("input") && !event.key.startsWith("Page")) return;
  // A French or an Arabic keyboard has other characters on the keys for digits and letters.
  const onTheKey = event.code.replace(/^(Digit|Key)/, "");
  const key = CSS.escape(/^[a-z\d]+$/i.test(event.key) ? event.key : onTheKey);
  document.querySelector(`[data-keys~="${key}"], button.door[value="${key}"]`)?.click();
});
