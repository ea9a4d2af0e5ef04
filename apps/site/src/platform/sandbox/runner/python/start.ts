import { type Interpreter, type Pyodide, startInterpreter } from "@halve/judge/python";
import type { PyodideFileName, PyodideFiles, PyodideSource } from "../../python/files.ts";

/** Pyodide wants an address for its files. Nothing is ever sent to this one. */
const NOWHERE = "https://pyodide.invalid/";

/** By hand, since WebKit will not read a blob under the sandbox's policy. */
function addressOfModule(bytes: ArrayBuffer): string {
  const characters = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte));
  return `data:text/javascript;base64,${btoa(characters.join(""))}`;
}

/** The sandbox has no network, so what Pyodide would fetch is answered from the bytes. */
function answerFetchFrom(files: PyodideFiles): void {
  globalThis.fetch = async (address): Promise<Response> => {
    const name = String(address).replace(NOWHERE, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name as PyodideFileName], { headers: { "Content-Type": type } });
  };
}

async function modulesAt(addressOf: (name: PyodideFileName) => string): Promise<Pyodide> {
  const { loadPyodide } = await import(addressOf("pyodide.mjs"));
  const { default: createPyodideModule } = await import(addressOf("pyodide.asm.mjs"));
  return { loadPyodide, createPyodideModule };
}

export async function startFrom(source: PyodideSource): Promise<Interpreter> {
  if ("folder" in source) {
    const modules = await modulesAt((name) => source.folderUrl + name);
    return startInterpreter({ ...modules, indexURL: source.folder });
  }
  const { files } = source;
  answerFetchFrom(files);
  return startInterpreter({
    ...(await modulesAt((name) => addressOfModule(files[name]))),
    indexURL: NOWHERE,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
}
