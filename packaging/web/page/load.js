// Fetches and starts the program's two files, with progress.
import { showProgress } from "./card.js";

const WASM_SIZE = 1; // finish.cmake sets it, as a compressed reply does not tell

// The server is always asked, so that a retry gets no broken or outdated file from the cache.
async function download(name, type, signal, onProgress = () => {}) {
  const response = await fetch(name + BUILD, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let bytes = 0, read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    onProgress(bytes += read.value.length);
  }
  return new Blob(chunks, { type });
}

// Resolves to what pong.js wants done with pong.wasm. One that was cut short never says.
function runScript(blob) {
  return new Promise((resolve, reject) => {
    Module.instantiateWasm = (imports, receive) => {
      resolve({ imports, receive });
      return {};
    };
    const script = document.createElement("script");
    script.src = URL.createObjectURL(blob);
    script.onload = script.onerror = () => reject(new Error("pong.js did not run"));
    document.head.append(script);
  });
}

// Resolves when the program is ready for its main function.
export async function load() {
  const downloading = new AbortController();
  const ready = new Promise((resolve) => { Module.onRuntimeInitialized = resolve; });
  try {
    const [program, { imports, receive }] = await Promise.all([
      download("pong.wasm", "application/wasm", downloading.signal,
        (bytes) => showProgress(bytes, WASM_SIZE)),
      download("pong.js", "text/javascript", downloading.signal).then(runScript),
    ]);
    receive((await WebAssembly.instantiate(await program.arrayBuffer(), imports)).instance);
  } finally {
    downloading.abort(); // if one has failed, the other's progress must not hide the message
  }
  return ready;
}
