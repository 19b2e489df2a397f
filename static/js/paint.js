// The first screen, before Python runs: chooses the language, fills the board's slots and notes what is pressed.
(() => {
  const html = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  if (!find(".poster")) return; // the unbuilt source

  function stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`ebony-horse:${name}`)) || {};
    } catch {
      return {};
    }
  }

  function paint() {
    if (!find(".poster")) return; // Python has taken over
    const link = new URLSearchParams(location.hash.slice(1));
    const tab = history.state || {};
    const linked = ["position", "moves", "record", "poster", "mode", "black", "white"].some((key) => link.has(key));
    const game = tab.poster || linked ? {} : stored(`game:${stored(`current:${new URL(".", location)}`).id}`);
    const settings = stored("settings");

    const wanted = [tab.lang, link.get("lang"), settings.language, ...navigator.languages];
    html.lang = wanted.map((name) => String(name).slice(0, 2)).find((name) => name === "en" || name === "ja") ?? "en";
    html.dataset.theme = settings.theme ?? "auto";
    document.title = find(`h1 [lang=${html.lang}]`).textContent;

    const poster = tab.poster ?? link.get("poster") ?? link.get("position") ?? game.summary?.cells ?? "";
    const cells = String(poster).replaceAll("/", "").slice(0, 28);
    if (/^[bBwW.]{28}$/.test(cells)) {
      document.querySelectorAll(".poster use").forEach((slot, n) => slot.setAttribute("href", `#piece-${cells[n % 28]}`));
    }
    const isComputer = (side) => /^\d$/.test(link.get(side));
    const natural = isComputer("black") && !isComputer("white") ? "white" : "black";
    const view = tab.view ?? game.view ?? link.get("view") ?? natural;
    find(".poster").classList.toggle("turned", view[0] === "w");
    html.classList.toggle("resuming", Boolean(linked || tab.poster || game.id));
  }

  find("#app").addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button?.dataset.action === "retry") return; // the loader's own
    if (button) {
      find("[data-wish]")?.removeAttribute("data-wish");
      button.setAttribute("data-wish", ""); // Python acts on it as soon as it runs
    }
  });
  addEventListener("hashchange", paint);
  paint();
})();
