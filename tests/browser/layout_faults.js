// What is wrong with the layout on the screen now, as a list of sentences.
() => {
  const faults = [],
    root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const panel = document.querySelector("#panel[open] .panel-body");
  if (panel?.scrollWidth > panel?.clientWidth) faults.push("the panel scrolls sideways");
  if (panel || !document.getElementById("table")) return faults;

  const name = (element) => element.id || element.dataset.card || element.className;
  const parts =
    ".screen :is(.slot .face, button, .button, select, .side, .seat, .facts, .record, .chooser)";
  for (const element of document.querySelectorAll(parts)) {
    const box = element.getBoundingClientRect();
    const outside =
      box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    if (outside && !element.closest(".sheet")) faults.push(`${name(element)} is off the screen`);
  }
  for (const element of document.querySelectorAll("#table :is(.side, .seat, .chooser)"))
    if (
      element.scrollWidth > element.clientWidth + 1 &&
      !element.querySelector(".held")?.offsetWidth
    )
      faults.push(`${name(element)} overflows`);
  for (const tool of document.querySelectorAll(".screen .tool")) {
    const { x, y, width, height } = tool.getBoundingClientRect();
    if (width && !tool.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push(`${name(tool)} is covered`);
  }
  const chooser = document.querySelector("#table .chooser")?.getBoundingClientRect();
  for (const element of chooser
    ? document.querySelectorAll("#table :is(.seat, .side, .prompt p)")
    : []) {
    const box = element.getBoundingClientRect();
    if (
      Math.min(box.right, chooser.right) - Math.max(box.left, chooser.left) > 3 &&
      Math.min(box.bottom, chooser.bottom) - Math.max(box.top, chooser.top) > 3
    )
      faults.push(`the chooser covers ${name(element)}`);
  }
  for (const slot of document.querySelectorAll("#table .slot")) {
    const { left, top } = slot.getBoundingClientRect();
    const corners = [
      [1, 1],
      [39, 1],
      [1, 35],
      [39, 35],
      [20, 43],
    ];
    const size = slot.offsetWidth >= 40 && slot.offsetHeight >= 44;
    const lifted = document.querySelector(
      "#table .slot:is(.marked, :focus-visible, :hover, :has(:checked))",
    );
    const own = ([x, y]) =>
      (lifted && y > 35) || document.elementFromPoint(left + x, top + y)?.closest(".slot") === slot;
    if (!size || !corners.every(own)) faults.push(`${name(slot)} has no 40x44 target`);
  }
  return faults;
};
