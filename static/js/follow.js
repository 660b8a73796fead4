// Follows the teacher from step to step, but never in the middle of a round or of typing.
"use strict";

const POLL_MS = 3000;
// A round in progress is left alone anyway, and each move brings the class's state with it.
const MID_ROUND_POLL_MS = 10000;
const TYPING_PAUSE_MS = 6000;
let pollTimer;
let typedAt = 0;

function isMidRound() {
  return document.querySelector('[data-phase="reveal"], [data-phase="decide"]');
}

function isBusy() {
  return Date.now() - typedAt < TYPING_PAUSE_MS || isMidRound() || document.body.dataset.moving;
}

// Starting the wait again after each move also leaves time to see how a round ended.
function pollLater() {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, isMidRound() ? MID_ROUND_POLL_MS : POLL_MS);
}

async function poll() {
  pollLater();
  if (document.hidden) return;
  const mine = pollTimer;
  const bar = document.querySelector("[data-followed]").dataset;
  try {
    const { response, text } = await fetchText(bar.poll);
    sayOffline("");
    if (!response.ok) return;
    const [place, slide] = text.split(" ");
    const movedOn = place !== bar.followed;
    const link = document.getElementById("lesson-link");
    if (movedOn && !link.matches(".moved-on")) {
      link.className = "moved-on";
      link.textContent = "Class has moved on";
    }
    if (isBusy() || mine !== pollTimer) return;
    if (movedOn) location.assign(link.href);
    else if (slide !== bar.slide) location.reload();
  } catch {
    sayOffline("Cannot reach the server. Trying again…");
  }
}

document.addEventListener("input", () => { typedAt = Date.now(); });
document.addEventListener("moved", pollLater);
document.addEventListener("visibilitychange", poll);
pollLater();
