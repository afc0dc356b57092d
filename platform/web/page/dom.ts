/** One of index.html's. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const button = (id: string) => element(id, HTMLButtonElement);
export const part = (id: string) => element(id, HTMLElement);

/** Strings among the children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function download(name: string, contents: Uint8Array): void {
  const link = make("a");
  link.href = URL.createObjectURL(
    new Blob([contents.slice()], { type: "application/octet-stream" }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** It stays until it is dismissed. */
export function complain(text: string): void {
  part("complaint-text").textContent = asSentence(text);
  part("complaint").hidden = false;
  button("complaint-close").onclick = () => {
    part("complaint").hidden = true;
  };
}

export function asSentence(text: string): string {
  return text.replace(/^(the|cannot|it) /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}
