// Replays results that the server has already drawn, so that they can be watched arriving.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function animate(milliseconds, draw) {
  if (stillness.matches) return;
  const start = performance.now();
  (function frame() {
    const done = Math.min(1, (performance.now() - start) / milliseconds);
    draw(done);
    if (done < 1) requestAnimationFrame(frame);
  })();
}

function runRace() {
  const race = document.querySelector("[data-order]");
  if (!race) return;
  const { order, locale } = race.dataset;
  delete race.dataset.order;
  const counts = new Intl.NumberFormat(locale, { numberingSystem: "latn" });
  race.scrollIntoView({ block: "nearest" });
  animate(order.length > 10 ? 3000 : 2000, (done) => {
    const dealt = order.slice(0, Math.round(done * order.length));
    for (const lane of race.querySelectorAll("[data-letter]")) {
      const wins = dealt.split(lane.dataset.letter).length - 1;
      const deals = lane.querySelector(".deals");
      const { width, height } = deals.viewBox.baseVal;
      deals.style.clipPath = `inset(0 ${100 - 100 * Math.ceil(wins / height) / width}% 0 0)`;
      lane.querySelector("strong").textContent = counts.format(wins);
    }
    race.querySelector(".outcome").style.opacity = Math.floor(done);
  });
}

// Each strategy's dot sets out from where the shorter run left it.
function settleDots(within) {
  const dots = [...within.querySelectorAll("[data-from]")].map((dot) => (
    { dot, from: Number(dot.dataset.from), to: parseFloat(dot.getAttribute("y")) }
  ));
  if (!dots.length) return;
  animate(2500, (done) => {
    const eased = (1 - Math.cos(Math.PI * done)) / 2;
    for (const { dot, from, to } of dots) dot.setAttribute("y", `${from + (to - from) * eased}%`);
  });
}

// Each game's mark sets out from the box that its own box grew from.
function sortMarks() {
  if (stillness.matches) return;
  for (const mark of document.querySelectorAll("[data-sorts] :is(.level-1, .level-2) i")) {
    const [from, to] = [mark.closest("ul").previousElementSibling, mark].map((it) => it.getBoundingClientRect());
    const [x, y] = [from.x + Math.random() * from.width - to.x, from.y + Math.random() * from.height - to.y];
    const timing = { duration: 700, delay: 400 + Math.random() * 2000, easing: "ease-in-out", fill: "backwards" };
    mark.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], opacity: [0.35, 1] }, timing);
  }
}

document.addEventListener("moved", runRace);
document.addEventListener("swapped", (event) => settleDots(event.target));
runRace();
sortMarks();
settleDots(document);
