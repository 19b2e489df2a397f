// What has to happen before Python runs: choose the language, fill the board's slots, and report on the download.
// A classic script, because a module would not run from file:// to say that the game cannot.
(() => {
  const html = document.documentElement;
  const find = (selector) => document.querySelector(selector);
  if (!find(".poster")) return; // the unbuilt source
  const embedded = html.classList.contains("embed");
  const runtime = new URL("runtime.js", document.currentScript.src).href;

  function stored(name) {
    try {
      return (!embedded && JSON.parse(localStorage.getItem(`ebony-horse:${name}`))) || {};
    } catch {
      return {};
    }
  }

  function paint() {
    if (!find(".poster")) return; // Python has taken over
    const link = new URLSearchParams(location.hash.slice(1));
    const tab = (!embedded && history.state) || {};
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
    find(".way-out a")?.setAttribute("href", `./${location.hash}`);
  }

  function fail(kind) {
    html.dataset.boot = "failed";
    const message = find(`#failed-${kind}`) ?? find("#failed-start");
    message?.after(message.content.cloneNode(true));
  }

  async function start() {
    if (html.dataset.boot !== "waiting") return;
    html.dataset.boot = "loading";
    if (location.protocol === "file:") return fail("file");
    const progress = find("progress");
    // Nothing else watches over the download of the code that watches over downloads.
    const stalled = setTimeout(() => fail("download"), 45_000);
    const module = await import(runtime).catch(() => null);
    clearTimeout(stalled);
    if (html.dataset.boot === "failed") return;
    if (!module) return fail("download");
    try {
      await module.boot({ onProgress: (fraction) => (progress.value = fraction) });
    } catch (error) {
      console.warn(error);
      fail(error.kind);
    }
  }

  find("#app").addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button?.dataset.action === "retry") location.reload();
    else if (embedded && (button || target.closest(".poster"))) start();
    else if (button) {
      find("[data-wish]")?.removeAttribute("data-wish");
      button.setAttribute("data-wish", ""); // Python acts on it as soon as it runs
    }
  });
  addEventListener("hashchange", paint);
  html.dataset.boot = "waiting";
  paint();
  if (!embedded) start();
})();
