// Every page works without this. It keeps what was typed when a form is refused, follows work in progress,
// and tells the server the reader's time zone.
const FOCUSABLE = "a[href], button, input, select, textarea, summary";
const ROOT = document.documentElement.dataset.root;
let timer;
let formsSent = 0; // A refresh that began before a form was sent may show the past.

async function load(url, options) {
  const response = await fetch(url, options);
  return {response, page: new DOMParser().parseFromString(await response.text(), "text/html")};
}

// Names what a control does, so that it is known again after the page is replaced and never taken for its neighbour.
function purposeOf(control) {
  const hidden = [...control.form?.querySelectorAll("[type=hidden]") ?? []].map(field => field.value);
  const target = control.getAttribute("href") ?? control.getAttribute("popovertarget") ?? control.form?.getAttribute("action");
  const label = control.matches("button, summary") ? control.textContent : control.name;
  return JSON.stringify([control.tagName, target, hidden, label, control.closest("li[id], tr[id]")?.id]);
}

function placeOf(control) {
  const {x, y} = control.getBoundingClientRect();
  return `${purposeOf(control)} at ${Math.round(x)}, ${Math.round(y)}`;
}

// While the pointer is over a list, its rows keep their places: one that has gone stays struck out, and new ones go last.
function holdRows(page) {
  const list = document.querySelector(".items:hover:has(> li[id])");
  const rows = [...list?.children ?? []];
  const newList = rows.map(row => page.getElementById(row.id)?.parentNode).find(Boolean);
  if (!newList) return;

  const held = rows.map(row => {
    const newRow = page.getElementById(row.id) ?? Object.assign(row.cloneNode(true), {className: "gone", inert: true});
    return [newRow, row.getBoundingClientRect().height];
  });
  newList.prepend(...held.map(([row]) => row));
  newList.addEventListener("pointerleave", () => newList.querySelector(".gone") && refresh(), {once: true});
  return () => held.forEach(([row, height]) => row.style.minHeight = `${height}px`);
}

function replaceWith(page) {
  const controls = () => [...document.querySelectorAll(FOCUSABLE)];
  const focused = document.activeElement.matches(FOCUSABLE) && purposeOf(document.activeElement);
  const settled = [...document.querySelectorAll("button")].filter(button => !button.getAnimations().length);
  const seen = new Set(settled.filter(button => !button.closest("[popover]")).map(placeOf));
  const keepHeights = holdRows(page);

  for (const part of ["body > header", "main"]) document.querySelector(part).replaceWith(page.querySelector(part));
  document.title = page.title;
  keepHeights?.();

  const unmoved = [...document.querySelectorAll("button")].filter(button => seen.has(placeOf(button)));
  for (const button of unmoved) button.dataset.seen = "";
  if (focused) controls().find(control => purposeOf(control) === focused)?.focus({preventScroll: true});
  watch();
}

async function refresh() {
  const here = location.href, sentBefore = formsSent;
  const busy = () => !getSelection().isCollapsed || document.querySelector(":popover-open, details[open], [aria-busy], [data-typed]");
  const loaded = document.hidden || busy() ? null : await load(here).catch(() => null);
  if (loaded?.response.ok && !loaded.response.redirected && here === location.href && sentBefore === formsSent && !busy()) replaceWith(loaded.page);
  else watch();
}

function watch() {
  clearTimeout(timer);
  const pauses = [...document.querySelectorAll("[data-live]")].map(live => Number(live.dataset.live || 1));
  if (pauses.length) timer = setTimeout(refresh, Math.min(...pauses) * 1000);
  for (const nav of document.querySelectorAll("nav")) {
    nav.scrollLeft = (nav.querySelector("[aria-current]")?.offsetLeft ?? 0) - nav.clientWidth / 3;
  }
  for (const part of document.querySelectorAll("[data-from]")) onScreen.observe(part);
}

const onScreen = new IntersectionObserver(async entries => {
  for (const {target} of entries.filter(entry => entry.isIntersecting)) {
    onScreen.unobserve(target);
    const part = (await load(target.dataset.from)).page.getElementById(target.id);
    if (part) target.replaceWith(part);
  }
});

// What was typed into a page's other forms outlives the one that is sent.
function drafts(sent) {
  const place = field => [field.form.getAttribute("action"), [...field.form.elements].indexOf(field)];
  const typed = [...document.querySelectorAll("[data-typed]")].filter(field => field.form !== sent && !field.closest("[popover]"));
  const kept = typed.map(field => [...place(field), field.name, field.value, field.checked]);
  return () => {
    for (const [action, index, name, value, checked] of kept) {
      const field = [...document.forms].find(form => form.getAttribute("action") === action)?.elements[index];
      if (field?.name !== name) continue;
      Object.assign(field, {value, checked}).dispatchEvent(new Event("input", {bubbles: true}));
      field.closest("details")?.setAttribute("open", "");
    }
  };
}

// In a review, the ticks and edits of the items that are still open outlive a decision on the others.
function reviewDrafts() {
  const kept = [...document.querySelectorAll(".review li [data-typed]")].map(field => [field.closest("li").id, field]);
  return () => {
    for (const [item, {name, value, checked, type}] of kept) {
      const field = document.querySelector(`.review #${item} [name="${name}"]`);
      if (!field) continue;
      Object.assign(field, type === "checkbox" ? {checked} : {value}).dataset.typed = "";
      field.closest("details")?.setAttribute("open", "");
    }
  };
}

function refuse(form, message) {
  const problem = Object.assign(document.createElement("p"), {className: "problem", role: "alert", textContent: message});
  form.append(problem);
  problem.scrollIntoView({block: "nearest"});
}

document.addEventListener("submit", async event => {
  const form = event.target;
  const action = form.getAttribute("action");
  if (form.method !== "post" || action.startsWith(`${ROOT}sign-`)) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  formsSent += 1;
  form.querySelector(".problem")?.remove();
  document.querySelector(".note")?.remove();
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const loaded = await load(action, {method: "POST", body}).catch(() => null);
  form.ariaBusy = null;
  if (!loaded) return refuse(form, "The server did not answer. Reload in another tab to see whether this took effect.");
  const {response, page} = loaded;
  if (new URL(response.url).pathname === `${ROOT}sign-in`) return refuse(form, "You are signed out. Sign in in another tab, and send this again.");
  if (!response.ok) return refuse(form, page.getElementById("problem")?.textContent ?? `The server answered ${response.status}.`);
  const moved = response.redirected && response.url !== location.href;
  if (moved) history.pushState(null, "", response.url);
  if (moved || !response.redirected || "advances" in form.dataset) scrollTo(0, 0);
  const restorers = [drafts(form), reviewDrafts()];
  document.activeElement.blur();
  replaceWith(page);
  for (const restore of restorers) restore();
  const note = page.querySelector(".note");
  if (note) document.body.append(note);
  (note ?? document.querySelector("main [autofocus]:not([popover] *)") ?? document.querySelector("main")).focus({preventScroll: Boolean(note)});
  fade();
});

function fade() {
  const note = document.querySelector(".note");
  if (note) setTimeout(() => note.remove(), 4000 + 60 * note.textContent.length);
}

// The second click of a double click is never a second decision.
document.addEventListener("click", event => {
  if (event.detail > 1 && event.target.closest("form[method=post] button, [popovertarget]")) event.preventDefault();
});
document.addEventListener("input", event => event.target.dataset.typed = "");
document.addEventListener("click", event => event.target.closest(".note button")?.parentNode.remove());
document.addEventListener("keydown", event => {
  // A chart is one stop for the Tab key, and the arrow keys walk along its points.
  const step = {ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling"}[event.key];
  if (step && event.target.closest(".points")) event.target[step]?.focus();
});
document.addEventListener("keydown", event => {
  // A key that is held down, or pressed before the next item shows, would answer for something that nobody has read.
  const isTyping = event.target.closest("input, textarea, select");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[aria-busy]")) return;

  const controls = [...document.querySelectorAll("[aria-keyshortcuts]")];
  controls.find(control => control.ariaKeyShortcuts === event.key?.toUpperCase())?.click();
});
addEventListener("popstate", () => location.hash || location.reload());

// A part that waits for something follows its own `rel=refresh` link, so the rest of the page, such as a new token, stays.
setInterval(async () => {
  const link = document.querySelector("[data-awaits] a[rel=refresh]");
  if (!link || document.hidden) return;

  const part = link.closest("[data-awaits]");
  const fresh = (await load(link.href).catch(() => null))?.page.getElementById(part.id);
  if (fresh && fresh.textContent !== part.textContent) part.replaceWith(fresh);
}, 2000);

// A page that is not served over HTTPS has no clipboard, and there the text is left selected.
document.addEventListener("click", event => {
  const button = event.target.closest("[data-copies]");
  if (!button) return;

  const source = document.getElementById(button.dataset.copies);
  getSelection().selectAllChildren(source);
  navigator.clipboard?.writeText(source.textContent).then(() => button.textContent = "Copied", () => {});
});

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `driftgate_zone=${encodeURIComponent(zone)}; path=${ROOT}; max-age=31536000; samesite=lax`;
if (document.documentElement.dataset.zone !== zone && document.querySelector("time")) refresh();
else watch();
fade();
