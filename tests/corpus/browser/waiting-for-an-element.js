// A promise for an element, kept by an observer of the whole document.
const appears = (selector) =>
  new Promise((resolve) => {
    new MutationObserver((mutations, observer) => {
      for (const { addedNodes, target } of mutations) {
        addedNodes.forEach((node) => console.log('added', node.nodeType === Node.ELEMENT_NODE ? node.className : node.data, 'to', target.nodeName));
      }
      const found = document.querySelector(selector);
      if (!found) return;
      observer.disconnect();
      resolve(found);
    }).observe(document, { childList: true, subtree: true });
  });
setTimeout(async () => {
  const waiting = appears('.toast.shown');
  const toast = document.createElement('div');
  toast.classList.add('toast');
  setTimeout(() => {
    toast.className += ' shown';
    toast.append('Saved');
    console.log('changed');
  });
  outer.insertBefore(toast, null);
  console.log((await waiting).outerHTML);
}, 100);
