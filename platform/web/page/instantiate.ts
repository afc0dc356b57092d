/** Starts one of Emscripten's modules, from its script's address and its compiled code. */
export async function instantiate<Module>(
  scriptUrl: string,
  code: WebAssembly.Module,
): Promise<Module> {
  const create: (settings: object) => Promise<Module> = (await import(scriptUrl)).default;
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(code, imports).then(done).catch(reject);
      return {};
    };
    create({ instantiateWasm }).then(resolve, reject);
  });
}
