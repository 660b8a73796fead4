// Keeps the projector and the teacher's pages up to date.
import "./keys.js";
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
