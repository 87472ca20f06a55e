// @ts-check
// The report's behaviour. Users' names enter the page only as text nodes, never as markup.

/**
 * @typedef {object} Complex
 * @property {string} id
 * @property {number[]} members Places in `names` and `labels`.
 * @property {number} score
 * @property {string} [status]
 * @property {{id: string, name: string?, members: number[], jaccard: number}} [match]
 * @property {number?} [precision]
 * @property {[id: string?, name: string?, coherence: number?][]} [terms] One for each of BRANCHES.
 * @property {string[]} cells One for each of `columns`.
 * @property {number[]} layout x and y of each member in inches; empty if it is not drawn.
 *
 * @typedef {object} Report What page.c writes.
 * @property {string} title
 * @property {string} version
 * @property {Record<string, string?>} files
 * @property {[string, string][]} settings
 * @property {[string, number?][]} accuracy
 * @property {number?} known
 * @property {number} maxDrawn
 * @property {string?} modelPlot
 * @property {string?} curvePlot
 * @property {string[]} missing Programs that are not installed.
 * @property {string[]} names
 * @property {string[]} labels
 * @property {string[]} columns
 * @property {Complex[]} complexes
 * @property {number} [pairCount]
 * @property {number?} [baseline]
 * @property {{name: string, colour: string?, pairs: number}[]} [sources] Unused ones have no colour.
 * @property {number[][]} [pairs] a, b, the log-odds, and each used source's value and share.
 *
 * @typedef {{a: number, b: number, logodds: number, values: number[], shares: number[]}} Pair
 * @typedef {Node | string} Content
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {(complex: Complex) => Content} show
 * @property {(complex: Complex) => number | string} key
 * @property {boolean} [numeric]
 */

const STATUSES = ["known", "part", "extension", "novel"];
const BRANCHES = ["Process", "Component", "Function"];
const DASHES = ["", "9 3", "2 3", "9 3 2 3", "5 5"];
const FIRST_ROWS = 100, LISTED_MEMBERS = 24, PIXELS_PER_INCH = 72;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Report} */
const report = JSON.parse(byId("data").textContent ?? "");
const { complexes, names, labels } = report;
const sources = (report.sources ?? []).filter((source) => source.colour);
const weighed = report.files.model !== null;

// Elements and numbers

/** @param {string} namespace */
const maker = (namespace) =>
  /** @type {(tag: string, attributes?: Record<string, string | number>, ...content: Content[]) => Element} */
  (tag, attributes = {}, ...content) => {
    const element = document.createElementNS(namespace, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...content);
    return element;
  };
const html = maker("http://www.w3.org/1999/xhtml"), svg = maker("http://www.w3.org/2000/svg");

/** @param {number | null | undefined} value */
const fixed = (value, digits = 2) => value?.toFixed(digits) ?? "";
/** @param {number} value */
const signed = (value) => (value < 0 ? "\u2212" : "+") + fixed(Math.abs(value));
/** @param {number} value */
const brief = (value) => String(Number(value.toPrecision(3)));
/** @param {number} value */
const counted = (value) => value.toLocaleString("en");
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {...Content} content */
const hint = (...content) => html("p", { class: "hint" }, ...content);

/**
 * @param {Content[]} headings
 * @param {Content[][]} rows
 * @param {number} texts How many columns hold text; numbers follow.
 */
function table(headings, rows, texts) {
  /** @type {(tag: string, cells: Content[]) => Element} */
  const row = (tag, cells) =>
    html("tr", {}, ...cells.map((cell, i) => html(tag, i < texts ? {} : { class: "number" }, cell)));
  const body = html("tbody");
  for (const cells of rows) body.append(row("td", cells));
  const head = headings.length ? html("thead", {}, row("th", headings)) : "";
  return html("div", { class: "scroll" }, html("table", {}, head, body));
}

/** A fold whose content is made when it is first opened. @type {(title: string, make: () => Content) => Element} */
function fold(title, make) {
  const details = html("details", {}, html("summary", {}, title));
  details.addEventListener("toggle", () => details.append(make()), { once: true });
  return details;
}

// The evidence for one complex

/** @type {number[][][]} */
const rowsByProtein = names.map(() => []);
for (const row of report.pairs ?? []) rowsByProtein[row[0]].push(row);

/** @type {(complex: Complex) => Pair[]} */
function pairsOf(complex) {
  const members = new Set(complex.members);
  return complex.members
    .flatMap((a) => rowsByProtein[a].filter((row) => members.has(row[1])))
    .map(([a, b, logodds, ...cells]) => ({
      a, b, logodds,
      values: cells.filter((_, i) => i % 2 === 0),
      shares: cells.filter((_, i) => i % 2 === 1),
    }));
}

/** @type {(pair: Pair, source: number) => boolean} */
const supports = (pair, source) => pair.values[source] > 0 && (pair.shares[source] > 0 || !weighed);

/** @param {Pair[]} pairs */
const supporters = (pairs) => [...sources.keys()].filter((source) => pairs.some((pair) => supports(pair, source)));

/** @type {(complex: Complex, protein: number) => boolean} */
const isAdded = (complex, protein) => !!complex.match && !complex.match.members.includes(protein);

/** Dashes tell sources apart where colour does not. @param {number} source */
const stroke = (source) => ({
  stroke: sources[source].colour ?? "",
  "stroke-dasharray": DASHES[source % DASHES.length],
});

/** @param {number} source */
const key = (source) =>
  html("span", { class: "key" },
    svg("svg", { width: 30, height: 8 }, svg("path", { d: "M0 4h30", "stroke-width": 3, ...stroke(source) })),
    sources[source].name);

/** One pair's lines, fanned out between two points. @type {(pair: Pair, from: number[], to: number[], scale: number) => Element[]} */
function strands(pair, [x0, y0], [x1, y1], scale) {
  const drawn = supporters([pair]);
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  return drawn.map((source, place) => {
    const bend = (9 * (place - (drawn.length - 1) / 2)) / length, share = pair.shares[source];
    const middle = [(x0 + x1) / 2 + bend * (y0 - y1), (y0 + y1) / 2 + bend * (x1 - x0)];
    const width = scale * Math.min(0.4 + share * (weighed ? 0.5 : 3), 6);
    return svg("path", { d: `M${x0},${y0}Q${middle} ${x1},${y1}`, "stroke-width": width, ...stroke(source) },
      svg("title", {}, `${labels[pair.a]} \u2013 ${labels[pair.b]}: ${sources[source].name} ${brief(pair.values[source])}`));
  });
}

/** @type {(complex: Complex, pairs: Pair[]) => Element} */
function drawing(complex, pairs) {
  const places = new Map(complex.members.map((protein, i) =>
    [protein, complex.layout.slice(2 * i, 2 * i + 2).map((inches) => inches * PIXELS_PER_INCH)]));
  /** @type {(protein: number) => number[]} */
  const placeOf = (protein) => places.get(protein) ?? [0, 0];
  /** @type {(protein: number) => number} */
  const widthOf = (protein) => 14 + 8 * labels[protein].length;
  const margin = Math.max(...complex.members.map(widthOf)) / 2;
  const [width, height] = [0, 1].map((axis) => Math.max(...complex.members.map((p) => placeOf(p)[axis])));
  const box = [-margin, -8, width + 2 * margin + 30, height + 28];
  const picture = svg("svg", { class: "drawing", viewBox: box.join(" "), width: 1.15 * box[2] });

  const scale = Math.min(1, 9 / complex.members.length); // Or a large complex would be a blot.
  const lines = pairs.map((pair) => strands(pair, placeOf(pair.a), placeOf(pair.b), scale));
  for (const fan of lines) picture.append(...fan);
  for (const [protein, [x, y]] of places) {
    const node = svg("g", isAdded(complex, protein) ? { class: "added" } : {},
      svg("rect", { x: x - widthOf(protein) / 2, y: y - 10, width: widthOf(protein), height: 20, rx: 10 }),
      svg("text", { x, y }, labels[protein]));
    node.addEventListener("pointerenter", () => {
      picture.classList.add("focused");
      pairs.forEach(({ a, b }, i) =>
        lines[i].forEach((line) => line.classList.toggle("near", a === protein || b === protein)));
    });
    node.addEventListener("pointerleave", () => picture.classList.remove("focused"));
    picture.append(node);
  }
  return html("figure", {}, picture, html("figcaption", {}, ...supporters(pairs).map(key), html("br"),
    "A line for each source that supports a pair: the thicker, the stronger. Point at a protein to see its own."));
}

/** @type {(complex: Complex, pairs: Pair[]) => Element} */
function memberTable(complex, pairs) {
  const shown = supporters(pairs);
  const labelled = complex.members.some((protein) => labels[protein] !== names[protein]);
  const rows = inOrder(complex.members).map((protein) => {
    const own = pairs.filter(({ a, b }) => a === protein || b === protein);
    return [member(complex, protein), ...(labelled ? [names[protein]] : []), ...shown.map((source) => {
      const partners = own.filter((pair) => supports(pair, source)).length;
      const style = `width: ${(100 * partners) / (complex.members.length - 1)}%; background: ${sources[source].colour}`;
      return html("div", {}, partners ? String(partners) : "\u2013", html("span", { class: "bar", style }));
    })];
  });
  return table(["Member", ...(labelled ? ["Name"] : []), ...shown.map(key)], rows, labelled ? 2 : 1);
}

/** @type {(pairs: Pair[]) => Element} */
function pairTable(pairs) {
  const rows = [...pairs].sort((x, y) => sum(y.shares) - sum(x.shares)).map((pair) => [
    `${labels[pair.a]} \u2013 ${labels[pair.b]}`,
    ...pair.values.map((value, source) =>
      html("span", {}, brief(value), weighed ? html("small", {}, ` (${signed(pair.shares[source])})`) : "")),
    ...(weighed ? [signed(pair.logodds), fixed(1 / (1 + Math.exp(-pair.logodds)))] : []),
  ]);
  const headings = ["Pair", ...sources.map(({ name }) => name), ...(weighed ? ["Log-odds", "Weight"] : [])];
  const legend = `Each source's value and, in brackets, what it adds to the baseline log-odds of ${signed(report.baseline ?? 0)}.`;
  return html("div", {}, weighed ? hint(legend) : "", table(headings, rows, 1));
}

/** @type {(complex: Complex) => Content[]} */
function facts({ match, members, terms, cells }) {
  const content = [];
  if (match) {
    const lacking = inOrder(match.members.filter((protein) => !members.includes(protein)));
    content.push(html("h3", {}, "Nearest known complex"),
      `${match.name ?? match.id}: ${match.members.length} proteins, Jaccard index ${fixed(match.jaccard)}.`,
      lacking.length ? hint("Not predicted here: ", lacking.map((protein) => labels[protein]).join(" ")) : "");
  }
  if (terms) {
    const rows = terms.map(([id, name, coherence], i) =>
      [BRANCHES[i], html("span", {}, name ?? "none", " ", html("small", {}, id ?? "")), fixed(coherence)]);
    content.push(html("h3", {}, "Gene Ontology"), table(["", "Term that most members share", "Coherence"], rows, 2));
  }
  const further = cells.map((cell, i) => `${report.columns[i]}: ${/^-?\d+\.\d{5,}/.test(cell) ? brief(parseFloat(cell)) : cell}`);
  return [...content, hint(further.join(" \u00b7 "))];
}

/** @type {(complex: Complex) => Element} */
function detail(complex) {
  const pairs = pairsOf(complex), size = complex.members.length;
  const picture = complex.layout.length ? drawing(complex, pairs)
    : size > report.maxDrawn ? hint("Too large to draw; swc-report --max-drawn moves this limit.") : "";
  return html("tr", { class: "detail" }, html("td", { colspan: columns.length },
    html("div", { class: "columns" }, picture, html("div", {},
      html("h3", {}, report.pairs ? `How many of a member's ${size - 1} pairs each source supports` : "Members"),
      memberTable(complex, pairs), ...facts(complex))),
    report.pairs ? fold(`Evidence for ${counted(pairs.length)} of ${counted((size * (size - 1)) / 2)} pairs`, () => pairTable(pairs)) : ""));
}

// The ranking

const search = /** @type {HTMLInputElement} */ (byId("search"));
const collator = new Intl.Collator("en", { numeric: true });
const ranks = new Map(complexes.map((complex, i) => [complex, i]));
const view = {
  /** @type {Set<number>} The proteins that the search names. */
  sought: new Set(),
  /** @type {Set<string | undefined>} */
  hiddenStatuses: new Set(),
  /** @type {Set<Complex>} */
  open: new Set(),
  /** @type {Column?} Without one, by the number of proteins sought, then by rank. */
  column: null,
  descending: false,
  limit: FIRST_ROWS,
};

/** @param {number[]} proteins */
const inOrder = (proteins) => [...proteins].sort((a, b) => collator.compare(labels[a], labels[b]));

/** @type {(complex: Complex, protein: number) => Element} */
const member = (complex, protein) =>
  html(view.sought.has(protein) ? "mark" : "span",
    { class: isAdded(complex, protein) ? "new" : "", title: names[protein] }, labels[protein]);

/** @param {Complex} complex */
function memberList(complex) {
  const listed = inOrder(complex.members).filter((protein, i) => i < LISTED_MEMBERS || view.sought.has(protein));
  const rest = complex.members.length - listed.length;
  return html("span", {}, ...listed.flatMap((protein) => [member(complex, protein), " "]),
    rest ? html("small", {}, `and ${rest} more`) : "");
}

/** @type {(name: string, text: (complex: Complex) => string) => Column} */
const textColumn = (name, text) => ({ name, show: text, key: text });

/** @type {Column[]} */
const columns = [
  { name: "Complex", show: (c) => html("button", { type: "button" }, c.id), key: (c) => ranks.get(c) ?? 0 },
  { name: "Score", show: (c) => c.score.toPrecision(3), key: (c) => c.score, numeric: true },
  { name: "Size", show: (c) => String(c.members.length), key: (c) => c.members.length, numeric: true },
  { name: "Members", show: memberList, key: (c) => labels[inOrder(c.members)[0]] },
];
if (report.files.curves)
  columns.splice(2, 0, {
    name: "Precision",
    show: (c) => (c.status === "known" ? "" : fixed(c.precision)),
    key: (c) => (c.status === "known" ? -1 : (c.precision ?? -1)),
    numeric: true,
  });
if (report.known !== null) {
  columns.splice(-1, 0, {
    name: "Status",
    show: (c) => html("span", { class: `status ${c.status}` }, c.status ?? ""),
    key: (c) => STATUSES.indexOf(c.status ?? ""),
  });
  columns.push(textColumn("Nearest known", ({ match }) => match?.name ?? match?.id ?? ""));
}
if (complexes[0]?.terms) columns.push(textColumn("Process", (c) => c.terms?.[0][1] ?? ""));

/** Each word names the proteins so called or, failing that, those whose names begin with it. @param {string} query */
function proteinsFor(query) {
  const spellings = names.map((name, i) => [name.toLowerCase(), labels[i].toLowerCase()]);
  /** @type {(test: (spelling: string) => boolean) => number[]} */
  const where = (test) => [...spellings.keys()].filter((i) => spellings[i].some(test));
  /** @type {(text: string, separators: RegExp[]) => number[]} */
  const find = (text, [separator, ...finer]) => {
    const exact = where((spelling) => spelling === text);
    if (exact.length || !text) return exact;
    // Names can hold spaces and commas, so the text is split only if it is no name itself.
    return separator ? text.split(separator).flatMap((part) => find(part, finer))
      : where((spelling) => spelling.startsWith(text));
  };
  return new Set(find(query, [/[,;]?\s+/, /[,;]/]));
}

/** @type {(complex: Complex, query: string) => boolean} */
const isDescribedBy = ({ id, match, terms = [] }, query) =>
  id.toLowerCase() === query ||
  [match?.name, ...terms.flatMap(([term, name]) => [term, name])].some((text) => text?.toLowerCase().includes(query));

function chosenComplexes() {
  const query = search.value.trim().toLowerCase();
  view.sought = proteinsFor(query);
  /** @type {(complex: Complex) => number} */
  const hits = (complex) => complex.members.filter((protein) => view.sought.has(protein)).length;
  const keyOf = view.column?.key ?? ((/** @type {Complex} */ complex) => -hits(complex));
  const sign = view.descending ? -1 : 1;
  return complexes
    .filter((c) => !view.hiddenStatuses.has(c.status) && (!query || hits(c) || isDescribedBy(c, query)))
    .map((complex) => ({ complex, key: keyOf(complex) }))
    .sort(({ key: x }, { key: y }) =>
      sign * (typeof x === "number" ? x - Number(y) : Number(!x) - Number(!y) || collator.compare(x, String(y))))
    .map(({ complex }) => complex);
}

/** @type {(complex: Complex) => Element[]} */
function rowsOf(complex) {
  const row = html("tr", { class: "complex" },
    ...columns.map((column) => html("td", column.numeric ? { class: "number" } : {}, column.show(complex))));
  const mark = () => row.querySelector("button")?.setAttribute("aria-expanded", String(view.open.has(complex)));
  row.addEventListener("click", () => {
    if (view.open.delete(complex)) {
      row.nextElementSibling?.remove();
    } else {
      view.open.add(complex);
      row.after(detail(complex));
    }
    mark();
  });
  mark();
  return view.open.has(complex) ? [row, detail(complex)] : [row];
}

function showRanking(limit = view.limit) {
  const chosen = chosenComplexes(), rows = document.createDocumentFragment();
  for (const complex of chosen.slice(0, limit)) rows.append(...rowsOf(complex));
  byId("rows").replaceChildren(rows);
  byId("count").textContent = `${counted(chosen.length)} of ${counted(complexes.length)} complexes`;
  byId("more").hidden = chosen.length <= limit;
}

/** @param {Column} column */
function heading(column) {
  const cell = html("th", column.numeric ? { class: "number" } : {}, html("button", { type: "button" }, column.name));
  cell.addEventListener("click", () => {
    view.descending = view.column === column ? !view.descending : !!column.numeric;
    view.column = column;
    document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    cell.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
    showRanking();
  });
  return cell;
}

/** @param {string} status */
const countOf = (status) => counted(complexes.filter((complex) => complex.status === status).length);

/** @param {string} status */
function statusFilter(status) {
  const box = html("input", { type: "checkbox", checked: "", value: status });
  box.addEventListener("change", () => {
    if (!view.hiddenStatuses.delete(status)) view.hiddenStatuses.add(status);
    showRanking();
  });
  return html("label", {}, box, ` ${status} `, html("small", {}, countOf(status)));
}

/** An address that ends in #search=WORDS&open=ID links to a view. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  search.value = link.get("search") ?? search.value;
  for (const complex of complexes) if (link.getAll("open").includes(complex.id)) view.open.add(complex);
  showRanking();
}

function startRanking() {
  byId("headings").append(...columns.map(heading));
  if (report.known !== null) byId("statuses").append(...STATUSES.map(statusFilter));
  byId("status-hint").hidden = report.known === null;
  byId("precision-hint").hidden = !report.files.curves;
  search.addEventListener("input", () => showRanking((view.limit = FIRST_ROWS)));
  byId("more").addEventListener("click", () => showRanking((view.limit = Infinity)));
  addEventListener("beforeprint", () => byId("more").hidden || showRanking(Infinity));
  addEventListener("afterprint", () => showRanking());
  addEventListener("hashchange", followLink);
  followLink();
}

// The summary

const metrics = [...new Set(report.accuracy.map(([name]) => name))].flatMap((name) => {
  const values = report.accuracy.flatMap(([metric, value]) => (metric === name && value !== null ? [value] : []));
  const rounds = values.length, mean = sum(values) / rounds;
  const error = rounds > 1 ? Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (rounds - 1) / rounds) : null;
  return rounds ? [{ name, mean, error, rounds }] : [];
});

function showFigures() {
  const auc = metrics.find(({ name }) => name === "auc_0.5");
  const figures = [
    [counted(complexes.length), "complexes"],
    [counted(new Set(complexes.flatMap(({ members }) => members)).size), "proteins in them"],
    report.known !== null && [countOf("novel"), `novel, beside ${counted(report.known)} known`],
    report.sources && [counted(report.pairCount ?? 0), `pairs from ${report.sources.length} sources`],
    auc && [fixed(auc.mean), "held-out AUC"],
  ];
  for (const figure of figures) if (figure) byId("figures").append(html("div", {}, html("b", {}, figure[0]), figure[1]));
}

function showNotices() {
  const unused = (report.sources ?? []).filter(({ colour }) => !colour).map(({ name }) => name);
  const notices = [
    report.known === null && "This run had no reference, so nothing here tells known complexes from new ones.",
    !report.sources && "No composite was given, so the evidence is not shown.",
    report.sources && !weighed && "There is no model: a source's strength is its value over its largest value.",
    unused.length && `The model found no use for ${unused.length > 1 ? "these sources" : "this source"}: ${unused.join(", ")}.`,
    ...report.missing.map((program) => `${program} was not installed, so its pictures are missing.`),
  ];
  for (const notice of notices) if (notice) byId("notices").append(html("p", { class: "notice" }, notice));
}

/** As an image, an SVG file can run no script. @type {(id: string, image: string?) => void} */
function showPlot(id, image) {
  byId(id).hidden = !image;
  if (image) byId(id).prepend(html("img", { src: `data:image/svg+xml,${encodeURIComponent(image)}`, alt: "plot" }));
}

function showAccuracy() {
  /** @param {typeof metrics} chosen */
  const list = (chosen) => table(["Metric", "Mean", "Standard error", "Rounds"],
    chosen.map(({ name, mean, error, rounds }) => [name, fixed(mean, 3), fixed(error, 3), String(rounds)]), 1);
  const main = metrics.filter(({ name }) => name.includes("auc")), others = metrics.filter((metric) => !main.includes(metric));
  byId("accuracy").append(html("h3", {}, "Held-out accuracy"),
    main.length ? list(main) : hint("No AUC was measured; swc-predict --cv does that."),
    main.length ? hint("The area under the precision-recall curve, for matches at a Jaccard index of 0.5 or 0.75. " +
      "The fewer complexes a round holds out, the lower it is; see swc-eval(1).") : "",
    others.length ? fold("Other metrics", () => list(others)) : "");
}

function showRun() {
  const files = Object.entries(report.files).flatMap(([role, path]) => (path ? [[role, path]] : []));
  if (report.settings.length) byId("settings").append(html("div", {}, html("h3", {}, "Settings"), table([], report.settings, 2)));
  byId("settings").append(html("div", {}, html("h3", {}, `Read by swc-report ${report.version}`), table([], files, 2)));
  byId("model").hidden = !report.sources && !report.modelPlot;
  if (report.sources)
    byId("sources").append(table(["Source", "Pairs"], report.sources.map(({ name, colour, pairs }, i) =>
      [colour ? key(i) : `${name} (unused)`, counted(pairs)]), 1));
}

document.title = byId("title").textContent = report.title;
showFigures();
showNotices();
startRanking();
showPlot("model-plot", report.modelPlot);
showPlot("curve-plot", report.curvePlot);
showAccuracy();
showRun();
