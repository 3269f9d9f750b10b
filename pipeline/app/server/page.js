// The form is built from the OpenAPI description. What people have typed outlasts a change of operation.
const byId = (id) => document.getElementById(id);
const INPUTS = ["id", "text", "texts", "conllu", "triples"];
const typed = [];
let api;
let shown = 0;

const schema = () => api.components.schemas[byId("op").value].properties;
const element = (name, properties) => Object.assign(document.createElement(name), properties);

function labelled(text, control) {
  const label = element("label", { textContent: text });
  label.append(control);
  return label;
}

function showTexts(count) {
  const op = byId("op").value;
  const name = (at) => {
    if (op === "check") return at === count - 1 ? "Rewrite" : `Source ${at + 1}`;
    if (op === "realise") return "A CoNLL-U tree, or triples such as: Ada_Lovelace | birthPlace | London";
    return count > 1 ? `Text ${at + 1}` : "Text";
  };
  const box = (at) => element("textarea", { value: typed[at] ?? "", oninput: (event) => (typed[at] = event.target.value) });
  shown = count;
  byId("texts").replaceChildren(...Array.from({ length: count }, (_, at) => labelled(name(at), box(at))));
}

function control(name, option) {
  const common = { name, title: option.description };
  if (option.enum) {
    const select = element("select", common);
    select.append(...option.enum.map((value) => new Option(value, value, false, value === option.default)));
    return select;
  }
  if (option.type === "array") {
    return element("textarea", { ...common, rows: 1, placeholder: option.items.type === "string" ? "one a line" : "2, 0, 1" });
  }
  const type = { boolean: "checkbox", string: "text" }[option.type] ?? "number";
  return element("input", { ...common, type, step: "any", placeholder: option.default ?? "" });
}

function showOperation() {
  const { texts } = schema();
  const options = Object.entries(schema()).filter(([name, option]) => !INPUTS.includes(name) && option.type !== "object");
  byId("summary").textContent = api.paths[`/api/${byId("op").value}`].post.summary;
  byId("more").hidden = "maxItems" in texts;
  showTexts(texts.maxItems ?? Math.max(texts.minItems, typed.findLastIndex((text) => text?.trim()) + 1));
  byId("options").replaceChildren(...options.map(([name, option]) => labelled(name.replace("_", " "), control(name, option))));
}

function valueOf(field) {
  const option = schema()[field.name];
  if (option.type === "boolean") return field.checked;
  if (!field.value.trim()) return undefined;
  if (option.type !== "array") return option.type === "string" ? field.value : Number(field.value);
  if (option.items.type === "string") return field.value.split("\n").filter((line) => line.trim());
  return field.value.split(/[\s,]+/).filter(Boolean).map((word) => (isNaN(word) ? word : Number(word)));
}

async function run() {
  const op = byId("op").value;
  const texts = Array.from({ length: shown }, (_, at) => typed[at] ?? "");
  const filled = texts.filter((text) => text.trim());
  const record = { texts: filled.length >= schema().texts.minItems ? filled : texts };
  for (const field of byId("options").querySelectorAll("[name]")) record[field.name] = valueOf(field);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`view/${op}`, { method: "POST", headers, body: JSON.stringify(record) }).catch(() => {
    throw new Error("the server doesn't answer; start it again, and press Run");
  });
  if (!response.ok) throw new Error((await response.json()).reason);
  const page = await response.text();
  byId("result").innerHTML = page.slice(page.indexOf("<article"), page.lastIndexOf("</body>")); // the server escaped it
  URL.revokeObjectURL(byId("save").href);
  const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(byId("save"), { href, download: `${op}.html`, hidden: false });
  byId("result").scrollIntoView({ block: "nearest" });
}

document.forms[0].addEventListener("submit", async (event) => {
  event.preventDefault();
  Object.assign(byId("run"), { disabled: true, textContent: "Working…" });
  byId("error").textContent = "";
  byId("result").replaceChildren();
  byId("save").hidden = true;
  await run().catch((error) => (byId("error").textContent = error.message));
  Object.assign(byId("run"), { disabled: false, textContent: "Run" });
});

byId("op").addEventListener("change", showOperation);
byId("more").addEventListener("click", () => {
  if (byId("op").value === "check") typed.splice(shown - 1, 0, ""); // the rewrite stays last
  showTexts(shown + 1);
});

fetch("openapi.json").then(async (response) => {
  api = await response.json();
  const names = Object.keys(api.paths).filter((path) => path.startsWith("/api/")).map((path) => path.slice(5));
  byId("op").append(...names.map((name) => new Option(name)));
  showOperation();
  byId("run").disabled = false;
});
