// Follows the teacher from step to step, but never in the middle of a round or of typing.
// It also notices when the page no longer belongs to the student that it names.
import { hasDraft } from "./drafts.js";
import { reloadIfReworded } from "./languages.js";
import { poll, withIdentity } from "./server.js";

const POLL_MS = 3000;
// A round in progress is left alone anyway, and each move brings the class's state with it.
const MID_ROUND_POLL_MS = 10000;
const UNGUIDED_POLL_MS = 15000;
const TYPING_PAUSE_MS = 6000;
let typedAt = 0;

function isMidRound() {
  return document.querySelector('[data-phase="reveal"], [data-phase="decide"]');
}

function isBusy() {
  return Date.now() - typedAt < TYPING_PAUSE_MS || isMidRound() || document.body.dataset.moving;
}

// A page with this notice shows it, and is not left while any of its boxes is filled in.
const waits = document.getElementById("waits");
const isHalfDone = () => waits && [...document.querySelectorAll("main [type=text]")].some((box) => box.value);

function interval(least) {
  if (!document.querySelector(".guided")) return Math.max(UNGUIDED_POLL_MS, least);
  if (isMidRound()) return Math.max(MID_ROUND_POLL_MS, least);
  // A page that knows that the class has gone on is about to follow it.
  return document.querySelector(".moved-on") ? POLL_MS : Math.max(POLL_MS, least);
}

function follow(response, text, isOvertaken) {
  const bar = document.querySelector("[data-followed]").dataset;
  const link = document.getElementById("lesson-link");
  if (response.status === 409) location.replace(withIdentity(link.href));
  if (!response.ok) return;
  const [place, slide] = text.split(" ");
  const movedOn = place !== bar.followed;
  if (movedOn && !link.matches(".moved-on")) {
    link.className = "moved-on";
    link.textContent = link.dataset.movedOn;
  }
  if (movedOn && waits) waits.hidden = false;
  if (isBusy() || isOvertaken || (movedOn && isHalfDone())) return;
  if (movedOn) location.assign(link.href);
  else if (link.matches(".moved-on")) location.reload(); // The class has come back.
  else if (slide !== bar.slide && !hasDraft() && !isHalfDone()) location.reload();
  else reloadIfReworded(response);
}

document.addEventListener("input", () => { typedAt = Date.now(); });
poll({ address: withIdentity(document.querySelector("[data-poll]").dataset.poll), interval, offline: "follow", onReply: follow });
