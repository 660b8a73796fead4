// Says at once when answers cannot be handed in, and when it can again. The boxes are left alone,
// and only a student who has typed nothing is taken to wherever the class has gone.
import { reloadIfReworded } from "./languages.js";
import { swapRegions } from "./regions.js";
import { poll, withIdentity } from "./server.js";

const POLL_MS = 3000;
const news = document.getElementById("news");

function refresh(response, text) {
  if (response.headers.has("Retry-After")) return; // The server is there, and nothing is lost.
  if (!response.ok) throw new Error(response.statusText);
  if (reloadIfReworded(response)) return;
  swapRegions(text);
  const isBlank = [...document.querySelectorAll(".quiz :is([type=text], textarea)")].every((box) => !box.value);
  const onward = news.querySelector("[data-follows]");
  if (onward && isBlank) location.assign(onward.href);
}

news.addEventListener("swapped", () => { document.getElementById("carry-on").hidden = news.childElementCount > 0; });
poll({ address: withIdentity(news.parentNode.dataset.news), interval: (least) => Math.max(POLL_MS, least), offline: "follow", onReply: refresh });
