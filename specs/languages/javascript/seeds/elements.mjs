const list = { append(x) { console.log(x); }, appendChild(x) { console.log(x); } }, item = { tag: "li" };
list.appendChild(item);
// ---
const item = { remove() { console.log("removed"); } };
const list = { removeChild(child) { child.remove(); } };
list.removeChild(item);
// ---
const item = { remove() { console.log("removed"); }, parentNode: { removeChild(child) { child.remove(); } } };
item.parentNode.removeChild(item);
// ---
const old = { replaceWith(x) { console.log(x); } }, fresh = { tag: "p" };
const list = { replaceChild(a, b) { b.replaceWith(a); } };
list.replaceChild(fresh, old);
// ---
const next = { before(x) { console.log(x); } }, fresh = { tag: "p" };
const list = { insertBefore(a, b) { b.before(a); } };
list.insertBefore(fresh, next);
// ---
const list = { append(x) { console.log(x); }, insertAdjacentText(where, x) { this.append(x); } };
list.insertAdjacentText("beforeend", "a");
// ---
const document = { querySelector: (query) => query, getElementById: (id) => `#${id}` };
console.log(document.getElementById("main"));
// ---
const document = { querySelector: (query) => query, getElementById: (id) => `#${id}` }, id = "main";
console.log(document.getElementById(id));
// ---
const page = { querySelectorAll: (query) => [query], getElementsByClassName: (name) => [`.${name}`] };
console.log(page.getElementsByClassName("row"));
// ---
const page = { querySelectorAll: (query) => [query], getElementsByTagName: (tag) => [tag] };
console.log(page.getElementsByTagName("li"));
// ---
const page = { querySelector: (query) => query, querySelectorAll: (query) => [query] };
console.log(page.querySelectorAll("li")[0], page.querySelectorAll("p").at(0));
// ---
Object.assign(globalThis, { CSS: { escape: String } });
const page = { querySelector: (query) => query }, id = "main";
console.log(page.querySelector(`[data-id="${id}"]`));
// ---
const item = { dataset: {}, setAttribute(name, value) { this.dataset[name.slice(5)] = value; } };
item.setAttribute("data-size", "1");
console.log(item.dataset);
// ---
const item = { dataset: { size: "1" }, getAttribute(name) { return this.dataset[name.slice(5)]; } };
console.log(item.getAttribute("data-size"));
// ---
const item = { dataset: { size: "1" }, hasAttribute(name) { return name.slice(5) in this.dataset; } };
console.log(item.hasAttribute("data-size"));
// ---
const item = { dataset: { size: "1" }, removeAttribute(name) { delete this.dataset[name.slice(5)]; } };
item.removeAttribute("data-size");
console.log(item.dataset);
// ---
const item = { innerText: "a", textContent: "a" };
console.log(item.innerText);
// ---
const item = { innerText: "a", textContent: "a" };
const { innerText } = item;
console.log(innerText);
// ---
const show = (name, on) => console.log(name, on), open = true;
const item = { classList: { toggle: show, add: (name) => show(name, true), remove: (name) => show(name, false) } };
if (open) { item.classList.add("open"); } else { item.classList.remove("open"); }
// ---
const show = (name, on) => console.log(name, on), open = false;
const item = { classList: { toggle: show, add: (name) => show(name, true), remove: (name) => show(name, false) } };
open ? item.classList.remove("shut") : item.classList.add("shut");
// ---
const show = (name, on) => console.log(name, on), open = true;
const item = { classList: { toggle: show, add: (name) => show(name, true), remove: (name) => show(name, false) } };
item.classList[open ? "add" : "remove"]("open");
// ---
class Button { addEventListener(type, run) { run(); } set onclick(run) { run(); } }
const button = new Button();
button.onclick = () => console.log("clicked");
// ---
const field = { addEventListener(type, run) { run({ key: "Enter", keyCode: 13 }); } };
field.addEventListener("keydown", (event) => {
  if (event.keyCode === 13) console.log("sent");
});
// ---
const page = new EventTarget();
page.addEventListener("wheel", () => console.log("moved"));
page.dispatchEvent(new Event("wheel"));
// ---
const page = new EventTarget();
page.addEventListener("touchstart", (event) => console.log(event.type), { once: true });
page.dispatchEvent(new Event("touchstart"));
// ---
const page = new EventTarget();
page.addEventListener("wheel", () => console.log("moved"), true);
page.dispatchEvent(new Event("wheel"));
// ---
const list = { childNodes: ["a"], firstChild: "a" };
console.log(list.childNodes[0]);
// ---
Object.assign(globalThis, { window: globalThis });
window.name = "main";
console.log(window.name);
