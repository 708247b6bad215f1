// A click on a box, a label or a submit button has a default action, which follows the listeners.
outer.innerHTML = '<form><label>Agree <input type="checkbox"></label><button>Send</button></form>';
const [label, box, button] = outer.querySelectorAll('label, input, button');
for (const type of ['click', 'input', 'change', 'submit', 'focusin', 'focusout']) {
  outer.addEventListener(type, (event) => console.log(type, event.target.localName, box.checked));
}
outer.firstChild.onsubmit = (event) => event.preventDefault();
box.click();
label.click();
box.onclick = () => false;
box.click();
console.log(box.checked);
button.click();
box.focus();
button.focus();
console.log(document.activeElement === button);
