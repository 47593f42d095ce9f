// The bindings that the build generates.
declare module "*/wasm/app.js" {
  export default function init(options: object): Promise<WebAssembly.Exports>;
}
