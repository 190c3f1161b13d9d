// Keeps Pyodide from using wasm-gc, which crashes the whole tab on iOS and iPadOS 18 (pyodide issues 5428 and 5670).
//
// It has two tiny modules that need it, and JavaScript to use where a browser refuses them. So they are refused.

/** A function that each of the two exports. */
const NEED_GC = /trampoline_call|JsvError_Check/;
const TINY = 4096;

function refuseGc(bytes: AllowSharedBufferSource) {
  if (bytes.byteLength < TINY && NEED_GC.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("This browser is not trusted with wasm-gc.");
}

export function switchOffWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}

/** An iPad calls itself a Mac, and every browser on it is WebKit. Only Safari names its version; 26 has the fix. */
export function wasmGcMayCrash(userAgent: string) {
  const webKit = /AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent);
  return webKit && Number(/Version\/(\d+)/.exec(userAgent)?.[1] ?? 0) < 26;
}
