/** Runs in the page. It only shows and hides what is already there, and never turns text into markup. */
export const SCRIPT = `
const all = (selector) => [...document.querySelectorAll(selector)];

const theme = document.getElementById("theme");
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches);
const showTheme = () => (theme.textContent = isDark() ? "Light theme" : "Dark theme");
theme.hidden = false;
theme.addEventListener("click", () => {
  root.dataset.theme = isDark() ? "light" : "dark";
  showTheme();
});
prefersDark.addEventListener("change", showTheme);
showTheme();

const form = document.getElementById("filters");
const items = all("[data-filtered]").map((element) => ({
  element,
  mode: element.dataset.filtered,
  facets: JSON.parse(element.dataset.facets),
  text: element.textContent.toLowerCase(),
}));
const setters = all("[data-sets]").map((element) => ({ element, values: Object.entries(JSON.parse(element.dataset.sets)) }));
const isSet = (values) => values.every(([name, value]) => form.elements[name].value === value);

function applyFilters() {
  const { text, ...chosen } = Object.fromEntries(new FormData(form));
  const words = text.toLowerCase().split(/\\s+/).filter(Boolean);
  const active = Object.entries(chosen).filter(([, value]) => value);
  const counted = items.filter(({ mode }) => mode === "counted");
  for (const { element, mode, facets, text } of items) {
    const fits = active.every(([name, value]) => facets[name]?.includes(value) ?? true);
    if (mode === "dimmed") element.classList.toggle("dim", !fits);
    else element.hidden = !(fits && words.every((word) => text.includes(word)));
  }
  for (const { element, values } of setters) element.setAttribute("aria-pressed", isSet(values));
  for (const panel of all("[data-component]")) panel.hidden = panel.dataset.component !== chosen.component;
  for (const select of form.querySelectorAll("select")) select.classList.toggle("active", select.value !== "");
  const shown = counted.filter(({ element }) => !element.hidden).length;
  const tally = document.getElementById("tally");
  tally.textContent = tally.dataset.noun + ": " + shown + " of " + counted.length;
  document.getElementById("no-match").hidden = shown > 0 || counted.length === 0;
}

function clearFilters() {
  for (const control of form.querySelectorAll("input, select")) control.value = "";
  applyFilters();
}

if (form) {
  form.hidden = false;
  form.addEventListener("input", applyFilters);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", clearFilters);
  for (const { element, values } of setters) {
    const toggle = () => {
      const wasSet = isSet(values);
      for (const [name, value] of values) form.elements[name].value = wasSet ? "" : value;
      applyFilters();
    };
    element.addEventListener("click", toggle);
    // A shape in a drawing gets no clicks from the keyboard.
    if (element instanceof SVGElement) {
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        toggle();
      });
    }
  }
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") clearFilters();
    if (event.key !== "/" || event.target.matches("input")) return;
    event.preventDefault();
    form.elements.text.focus();
  });
  applyFilters();
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.matches("details")) return;
  if (target.hidden) clearFilters();
  target.open = true;
  target.scrollIntoView();
  target.querySelector("summary").focus({ preventScroll: true });
}
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("click", (event) => {
  const hash = event.target.closest("a")?.getAttribute("href");
  if (hash && hash === location.hash) reveal(hash);
});
reveal(location.hash);
`;
