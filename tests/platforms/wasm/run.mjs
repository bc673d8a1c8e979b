// Usage: node run.mjs PROGRAM.wasm
// Runs a Rust program or test built for wasm32-unknown-unknown. A panic, or a failed test, is a trap.
import { readFileSync } from "node:fs";
import process from "node:process";

Error.stackTraceLimit = 30;

const runner = {
  print(text, length) {
    process.stdout.write(`${new TextDecoder().decode(new Uint8Array(exports.memory.buffer, text >>> 0, length))}\n`);
  },
};
const { exports } = (await WebAssembly.instantiate(readFileSync(process.argv[2]), { runner })).instance;
process.exitCode = exports.main(0, 0);
