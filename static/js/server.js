// Talking to the server: one request, one that is repeated until it is taken, or a poll.

// Safari before 16 sends every form plainly. It lacks requestSubmit, and before 15.4 it does not
// tell which button was pressed.
export const SENDS_IN_PLACE = "requestSubmit" in HTMLFormElement.prototype;
const SLOW_MS = 1000;
const MOST_DOUBLINGS = 3;
const LONGEST_WAIT_MS = 30000;
const RETRY_FOR_MS = 60000;
const NO_ROOM = [502, 503, 504]; // From the server, or from a proxy while the server restarts.

// The server refuses a request from a page that was made for someone else.
export function withIdentity(address) {
  const url = new URL(address, location);
  if (document.body.dataset.as) url.searchParams.set("as", document.body.dataset.as);
  return url;
}

async function fetchText(url, options = {}, seconds = 8) {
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

// From one to two times the wait that was asked for, so that a crowd does not come back together.
function jittered(response) {
  return 1000 * (Number(response?.headers.get("Retry-After")) || 1) * (1 + Math.random());
}

// Whatever is sent this way counts once, however often it arrives.
export async function fetchUntilTaken(url, options) {
  const end = performance.now() + RETRY_FOR_MS;
  for (;;) {
    const reply = await fetchText(url, options).catch((error) => {
      if (!navigator.onLine || performance.now() > end) throw error;
    });
    if (reply && (!NO_ROOM.includes(reply.response.status) || performance.now() > end)) return reply;
    sayOffline(reply ? "busy" : "follow");
    await new Promise((done) => setTimeout(done, jittered(reply?.response)));
  }
}

// Asks for an address every interval() milliseconds while the tab is visible. Each slow or failed
// reply doubles the wait, so that a struggling server can catch up, and a good one restores it.
// interval is given the least wait that the server asks of a class this large. A refusal names its own.
// onReply is also told whether a move, or a newer poll, has overtaken the reply.
export function poll({ address, interval, seconds, offline, onReply }) {
  let timer;
  let latest = 0;
  let doublings = 0;
  let known = null; // The last reply, which stands for as long as the server answers 304.

  function askLater(least = 0) {
    latest += 1;
    clearTimeout(timer);
    const usual = interval(1000 * Number(known?.response.headers.get("X-Poll-Seconds") ?? 0));
    timer = setTimeout(ask, Math.min(Math.max(usual * 2 ** doublings, least), LONGEST_WAIT_MS));
  }

  async function fetchNews() {
    const [last, tag] = [known, known?.response.headers.get("ETag")];
    const reply = await fetchText(address, { headers: tag ? { "If-None-Match": tag } : {} }, seconds);
    if (reply.response.ok) known = reply;
    return reply.response.status === 304 ? last : reply;
  }

  async function ask() {
    if (document.hidden) return;
    clearTimeout(timer);
    const [mine, askedAt] = [++latest, performance.now()];
    let isGood = false;
    let refusal = null;
    try {
      const { response, text } = await fetchNews();
      if (response.headers.has("Retry-After")) refusal = response;
      onReply(response, text, mine !== latest);
      if (!document.body.dataset.moving) sayOffline();
      isGood = response.ok && performance.now() - askedAt < SLOW_MS;
    } catch {
      sayOffline(offline);
    }
    if (mine !== latest) return;
    doublings = isGood || refusal ? 0 : Math.min(doublings + 1, MOST_DOUBLINGS);
    askLater(refusal ? jittered(refusal) : 0);
  }

  // Starting the wait again after each move also leaves time to see how a round ended.
  document.addEventListener("moved", () => { doublings = 0; askLater(); });
  document.addEventListener("visibilitychange", ask);
  for (const name of ["focus", "online"]) addEventListener(name, ask);
  askLater();
}
