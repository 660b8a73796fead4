// Talking to the server: one request, or a poll.

// Safari before 16 sends every form plainly. It lacks requestSubmit, and before 15.4 it does not
// tell which button was pressed.
export const SENDS_IN_PLACE = "requestSubmit" in HTMLFormElement.prototype;
const SLOW_MS = 1000;
const MOST_DOUBLINGS = 3;
const LONGEST_WAIT_MS = 30000;

// The server refuses a request from a page that was made for someone else.
export function withIdentity(address) {
  const url = new URL(address, location);
  if (document.body.dataset.as) url.searchParams.set("as", document.body.dataset.as);
  return url;
}

export async function fetchText(url, options = {}, seconds = 8) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), seconds * 1000);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

// The banner holds its messages, in the page's language. Naming none clears it.
export function sayOffline(name) {
  const banner = document.getElementById("offline");
  const message = banner.dataset[name] ?? "";
  if (banner.textContent !== message) banner.textContent = message;
}

// Asks for an address every interval() milliseconds while the tab is visible. Each slow or failed
// reply doubles the wait, so that a struggling server can catch up, and a good one restores it.
// onReply is also told whether a move, or a newer poll, has overtaken the reply.
export function poll({ address, interval, seconds, offline, onReply }) {
  let timer;
  let latest = 0;
  let doublings = 0;

  function askLater() {
    latest += 1;
    clearTimeout(timer);
    timer = setTimeout(ask, Math.min(interval() * 2 ** doublings, LONGEST_WAIT_MS));
  }

  async function ask() {
    if (document.hidden) return;
    clearTimeout(timer);
    const [mine, askedAt] = [++latest, performance.now()];
    let isGood = false;
    try {
      const { response, text } = await fetchText(address, {}, seconds);
      onReply(response, text, mine !== latest);
      sayOffline();
      isGood = response.ok && performance.now() - askedAt < SLOW_MS;
    } catch {
      sayOffline(offline);
    }
    if (mine !== latest) return;
    doublings = isGood ? 0 : Math.min(doublings + 1, MOST_DOUBLINGS);
    askLater();
  }

  // Starting the wait again after each move also leaves time to see how a round ended.
  document.addEventListener("moved", () => { doublings = 0; askLater(); });
  document.addEventListener("visibilitychange", ask);
  for (const name of ["focus", "online"]) addEventListener(name, ask);
  askLater();
}
