/** The engine's files as a browser gets them, under the names that the bundler gave them. */

const resourceUrls = import.meta.glob<string>('../../build/engine/resources/**', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

async function download(url: string): Promise<Response> {
  const response = await fetch(new URL(url, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response;
}

export async function downloadModule(url: string): Promise<WebAssembly.Module> {
  // Compiling from the stream would need the right MIME type, which not every file host sends.
  return WebAssembly.compile(await (await download(url)).arrayBuffer());
}

export async function downloadResource(name: string): Promise<string | undefined> {
  const url = resourceUrls[`../../build/engine/resources/${name}`];
  return url && (await download(url)).text();
}

/** For a worker that cannot go on without the module. */
export function downloadModuleNow(url: string): WebAssembly.Module {
  const request = new XMLHttpRequest();
  request.open('GET', new URL(url, import.meta.url), false);
  request.responseType = 'arraybuffer';
  request.send();
  return new WebAssembly.Module(request.response as ArrayBuffer);
}
