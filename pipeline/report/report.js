// Hover or focus on a word, link or row lights up the places that it came from. On a source, it lights up its uses.
(() => {
  if (window.sentalgLights) return;
  window.sentalgLights = true;
  const spans = (text) => (text ? text.split(" ").map((span) => span.split(":").map(Number)) : []);
  const overlap = (some, others) => some.some((a) => others.some((b) => a[0] === b[0] && a[1] < b[2] && b[1] < a[2]));

  function reveal(element, trigger) {
    const pane = element.closest(".long > section");
    if (!pane || pane.contains(trigger)) return false;
    const offset = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    if (offset < 0 || offset > pane.clientHeight - 30) pane.scrollTop += offset - pane.clientHeight / 3;
    return true;
  }

  function light(event) {
    document.querySelectorAll(".sentalg .lit").forEach((element) => element.classList.remove("lit"));
    const trigger = event.target.closest?.(".sentalg [data-from], .sentalg [data-at]");
    if (!trigger) return;
    const [mine, theirs] = trigger.dataset.from ? ["from", "at"] : ["at", "from"];
    const wanted = spans(trigger.dataset[mine]);
    let revealed = false;
    trigger.classList.add("lit");
    for (const element of trigger.closest(".sentalg").querySelectorAll(`[data-${theirs}]`)) {
      if (!overlap(wanted, spans(element.dataset[theirs]))) continue;
      element.classList.add("lit");
      revealed ||= reveal(element, trigger);
    }
  }

  document.addEventListener("mouseover", light);
  document.addEventListener("focusin", light);
})();
