// Plays a reel: places the symbols of draw/stage.py, and moves them along the points that Python gave it.
// It knows no rule. A classic script, since a sandboxed frame may not load modules. See docs/figures.md.
globalThis.Reel = (() => {
  const LARGEST = 2 ** 21; // bytes of JSON
  const MOST_STEPS = 5000;
  const GLINT_MS = 360;
  const FLIP_MS = 240;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  // Reading. A reel comes from an address, so nothing in it is believed until it is checked.
  function need(condition) {
    if (!condition) throw new TypeError("not a reel");
  }
  const matching = (value, pattern) => (need(typeof value === "string" && pattern.test(value)), value);
  const text = (value = "") => matching(value, /^/);
  const list = (value = []) => (need(Array.isArray(value)), value);
  const number = (value, most) => (need(Number.isInteger(value) && value >= 0 && value <= most), value);
  const points = (value = "") => (matching(value, /^(\d[0-8]){0,28}$/).match(/../g) ?? []).map(([x, y]) => [+x, +y]);
  const ink = (name) => matching(name, /^(gold|cyan|pink|red|paper)$/);
  const SQUARES = Array.from({ length: 28 }, (_, n) => [(n % 4) * 2 + 1 + ((n >> 2) % 2), (n >> 2) + 1]);
  const slot = ([x, y]) => number(SQUARES.findIndex(([column, row]) => column === x && row === y), 27);

  function readStep(data, steps, firstTurn) {
    const [move, notes = {}] = typeof data === "string" ? [data] : list(data);
    const [path, checked = []] = text(move).split("+").map((part) => points(part));
    const parent = "parent" in notes ? steps[number(notes.parent, steps.length - 1)] : steps.at(-1);
    const isCut = !parent || "cells" in notes;
    const cells = [...(isCut ? matching(notes.cells, /^[bBwW.]{28}$/) : parent.cells)];
    if (path.length) {
      const piece = cells[slot(path[0])];
      cells[slot(path[0])] = ".";
      cells[slot(path.at(-1))] = path.length > 1 ? piece : piece.toUpperCase();
    }
    const step = {
      parent, isCut, path, checked, children: [], cells: cells.join(""),
      turn: parent ? parent.turn + 1 : firstTurn,
      laurels: points(notes.laurels),
      rings: list(notes.rings).map(([colour, at]) => ({ ink: ink(colour), at: SQUARES[slot(points(at)[0])] })),
      arrows: list(notes.arrows).map(([colour, way, checks]) => ({
        ink: ink(colour), path: points(matching(way, /.{4}/)), checks: points(checks),
      })),
      labels: list(notes.labels).map(([colour, x, y, reach, words]) => ({
        ink: ink(colour), at: [number(x, 1000) / 100 - 0.5, number(y, 900) / 100 - 0.5], reach: number(reach, 500), text: text(words),
      })),
    };
    need(step.rings.length + step.arrows.length + step.labels.length <= 500);
    for (const name of ["mark", "caption", "comment", "preface", "phrase"]) step[name] = text(notes[name]);
    parent?.children.push(step);
    return step;
  }

  /** A reel from its JSON. Throws if it is anything else. */
  function read(json) {
    const data = JSON.parse(json);
    const firstTurn = "turn" in data ? number(data.turn, 999) : NaN;
    const steps = [];
    need(list(data.steps).length <= MOST_STEPS);
    for (const step of list(data.steps)) steps.push(readStep(step, steps, firstTurn));
    need(steps.length);
    return {
      steps,
      names: list(data.names).map((name) => text(name)),
      goal: matching(data.goal ?? "", /^[bw]?$/),
      playing: matching(data.playing ?? "steps", /^(steps|once|loop)$/),
      theme: matching(data.theme ?? "auto", /^(auto|light|dark)$/),
      turned: Boolean(data.turned), unlettered: Boolean(data.unlettered), bare: Boolean(data.bare),
    };
  }

  /** A reel from the value of a link's `reel` key. Rejects if it is cut, damaged or of a later version. */
  async function unpack(value) {
    const digits = matching(value, /^1\.[\w-]+$/).slice(2).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(digits), (character) => character.charCodeAt(0));
    let size = 0;
    const limit = new TransformStream({ transform: (chunk, out) => (need((size += chunk.length) <= LARGEST), out.enqueue(chunk)) });
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return read(await new Response(stream).text());
  }

  // Drawing.
  const symbol = (name) => document.getElementById(`reel-${name}`);
  const length = (path) => path.slice(1).reduce((sum, [x], n) => sum + Math.abs(x - path[n][0]), 0);
  const toward = ([x, y], [toX, toY], gap) => [x + Math.sign(toX - x) * gap, y + Math.sign(toY - y) * gap];
  const shortened = (path, start, end) => [toward(path[0], path[1], start), ...path.slice(1, -1), toward(path.at(-1), path.at(-2), end)];

  /** Drawing the whole board again for every step would leave a page of embeds with much garbage. */
  function clear(stage, reel, turned) {
    const view = turned ? "w" : "b";
    const scenery = [`board-${view}`, reel.goal && `goal-${reel.goal}-${view}`, !reel.unlettered && `coordinates-${view}`];
    if (stage.dataset.scenery !== String(scenery)) {
      const layers = [0, 1, 2, 3].map(() => document.createElementNS(stage.namespaceURI, "g"));
      stage.dataset.scenery = scenery;
      stage.replaceChildren(...layers);
      for (const name of scenery.filter(Boolean)) painter(layers[0], turned).put(name);
    }
    const [, under, pieces, over] = stage.children;
    under.replaceChildren();
    over.replaceChildren();
    return { under, pieces, over };
  }

  function painter(layer, turned) {
    const place = ([x, y]) => (turned ? [950 - 100 * x, 850 - 100 * y] : [50 + 100 * x, 50 + 100 * y]);
    /** Adds a copy of a symbol, and returns the part of it that can be animated in place. */
    function put(name, at, colour, angle = 0) {
      const copy = layer.appendChild(symbol(name).cloneNode(true));
      copy.removeAttribute("id");
      if (at) copy.setAttribute("transform", `translate(${place(at)}) rotate(${angle + (angle && turned ? 180 : 0)})`);
      if (colour) copy.setAttribute("color", symbol(`ink-${colour}`).getAttribute("color"));
      return copy.firstElementChild;
    }
    function along(shape, corners) {
      for (const line of shape.parentNode.querySelectorAll("path")) line.setAttribute("d", `M${corners.join("L")}`);
      return shape;
    }
    return { place, put, along, line: (name, path, colour) => along(put(name, null, colour), path.map(place)) };
  }

  function drawNotes({ put, line, along }, step) {
    const shapes = [...step.checked.map((at) => put("check", at)), ...step.laurels.map((at) => put("laurel", at))];
    for (const { ink, path, checks } of step.arrows) {
      const [[fromX, fromY], [x, y]] = path.slice(-2);
      shapes.push(
        line("route", shortened(path, 0.31, 0.36), ink),
        put("landing", [x, y], ink),
        put("arrowhead", [x, y], ink, (fromY < y ? 45 : 135) * Math.sign(fromX - x)),
        ...path.slice(1, -1).map((at) => put("spark", at, ink)),
        ...checks.map((at) => put("would-check", toward(at, [x, 2 * at[1] - y], 0.31), ink)),
      );
    }
    for (const { ink, at } of step.rings) shapes.push(put("frame", at, ink));
    for (const { ink, at, reach, text } of step.labels) {
      shapes.push(along(put("pill", at, ink), [[-reach, 0], [reach + 0.1, 0]]));
      shapes.at(-1).querySelector("text").textContent = text;
    }
    return shapes;
  }

  /** The first `distance` squares of a path. */
  function travelled(path, distance) {
    const next = path.findIndex((_, n) => n && length(path.slice(0, n + 1)) >= distance);
    const behind = path.slice(0, next);
    return [...behind, toward(behind.at(-1), path[next], distance - length(behind))];
  }

  /** Flies a piece that is drawn on its landing square already. Returns how long that takes. */
  function fly({ place, put, line, along }, piece, path, late) {
    const squares = length(path);
    const duration = Math.min(1200, 160 + 100 * squares); // as draw/flying.py has it
    const streak = line("streak", path);
    const glints = path.slice(1, -1).map((at, n) => ({ shape: put("glint", at), distance: length(path.slice(0, n + 2)) }));
    piece.parentNode.before(streak.parentNode);
    animate(piece, duration + GLINT_MS, (time) => {
      const distance = squares * Math.min(1, time / duration);
      const way = travelled(path, distance).map(place);
      const toGround = Math.min(1, distance, squares - distance);
      const toSky = Math.min(1, ...glints.map((glint) => Math.abs(glint.distance - distance)));
      piece.parentNode.setAttribute("transform", `translate(${way.at(-1)}) scale(${0.75 + 0.25 * toSky + 0.18 * toSky * toGround})`);
      along(streak, way).setAttribute("opacity", Number(time < duration));
      for (const shape of late) shape.setAttribute("opacity", Math.min(1, (time - duration + 40) / 140));
      for (const glint of glints) {
        const age = (time - (duration * glint.distance) / squares) / GLINT_MS;
        glint.shape.setAttribute("opacity", age < 0 ? 0 : 1 - age * age);
        glint.shape.setAttribute("transform", `scale(${1.2 + 2.2 * Math.min(1, age)}) rotate(${45 * age})`);
      }
    });
    return duration;
  }

  /** Calls `paint(time)` for each frame, until the time is up or the shape has left the stage. */
  function animate(shape, duration, paint) {
    const start = performance.now();
    (function frame() {
      const time = Math.min(duration, performance.now() - start);
      paint(time);
      if (time < duration && shape.isConnected) requestAnimationFrame(frame);
    })();
  }

  /** Returns how long its move takes. */
  function draw(stage, reel, step, turned, moving) {
    const { under, pieces, over } = clear(stage, reel, turned);
    const tools = painter(over, turned);
    const { put, line } = tools;
    const { path, cells } = step;
    const moved = path.length ? slot(path.at(-1)) : -1;
    stage.dataset.cells = cells.match(/..../g).join("/");
    const putUnder = painter(under, turned).put;
    for (const at of new Set([path[0], path.at(-1)])) if (at) putUnder("highlight", at);
    const late = step.checked.map((at) => putUnder("burst", at));
    SQUARES.forEach((at, n) => {
      const [letter, old] = [n === moved ? "." : cells[n], pieces.children[n]];
      if (old?.dataset.letter === letter) return;
      const fresh = painter(pieces, turned).put(`piece-${letter}`, at).parentNode;
      fresh.dataset.letter = letter;
      old?.replaceWith(fresh);
    });
    if (path.length > 1) late.push(line("trail", shortened(path, 0, 0.31)));
    const piece = moved >= 0 && put(`piece-${cells[moved]}`, path.at(-1));
    late.push(...drawNotes(tools, step));
    if (!piece || !moving || calm.matches) return 0;
    if (length(path)) return fly(tools, piece, path, late);
    animate(piece, FLIP_MS, (time) => piece.setAttribute("transform", `scale(${0.08 + (0.92 * time) / FLIP_MS} 1)`));
    return FLIP_MS;
  }

  /** How long a step stays before the next, which allows for reading. */
  function rest(step) {
    const words = step.comment + step.preface + (step.caption === step.parent?.caption ? "" : step.caption);
    const drawn = step.arrows.length + step.rings.length + step.labels.length;
    const looking = drawn || !step.children.length ? 2000 : 600 + 600 * (step.isCut || step.checked.length > 0);
    return Math.max(looking, Math.min(8000, 50 * new Blob([words]).size));
  }

  /** A reel on an `<svg>` stage. `onChange(player)` is called whenever its step or `playing` changes. */
  class Player {
    playing = false;
    #timer;
    #inSight = false;
    #landsIn = 0;
    #watcher = new IntersectionObserver((entries) => {
      this.#inSight = entries.at(-1).isIntersecting;
      this.#schedule();
    });
    #closing = new AbortController();
    /** Aborted by `close`, for listeners that should end with the player. */
    closed = this.#closing.signal;

    constructor(stage, reel, onChange = () => {}) {
      Object.assign(this, { stage, reel, onChange, turned: reel.turned });
      this.playing = reel.playing !== "steps" && reel.steps.length > 1 && !calm.matches;
      this.#watcher.observe(stage);
      document.addEventListener("visibilitychange", () => this.#schedule(), { signal: this.closed });
      this.#show(reel.steps[0]);
    }

    /** Shows one of `reel.steps`, flying there if it follows the one shown. Stops the playing. */
    go(step) {
      this.playing = false;
      this.#show(step ?? this.step);
    }
    forward() { this.go(this.step.children[0]); }
    back() { this.go(this.step.parent); }
    turn() {
      this.turned = !this.turned;
      this.#show(this.step);
    }
    play() {
      this.playing = true;
      this.#advance();
    }
    pause() { this.go(); }
    /** Lets go of the page, and leaves the stage as it looks. */
    close() {
      this.playing = false;
      this.#schedule();
      this.#watcher.disconnect();
      this.#closing.abort();
    }

    #advance() { this.#show(this.step.children[0] ?? this.reel.steps[0]); }
    #show(step) {
      this.#landsIn = draw(this.stage, this.reel, step, this.turned, this.step && step.parent === this.step);
      this.step = step;
      if (!step.children.length && this.reel.playing !== "loop") this.playing = false;
      this.#schedule();
      this.onChange(this);
    }
    #schedule() {
      clearTimeout(this.#timer);
      if (!this.playing || !this.#inSight || document.hidden) return;
      this.#timer = setTimeout(() => this.#advance(), this.#landsIn + rest(this.step));
    }
  }

  return { read, unpack, Player };
})();
