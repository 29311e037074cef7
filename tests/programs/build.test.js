import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

function wasmFlags(variables) {
  const options = {
    cwd: new URL("../..", import.meta.url),
    env: { PATH: process.env.PATH, HOME: "/a b", ...variables },
  };
  return String(execFileSync("bash", ["-euc", ". tools/setup/toolchains.sh; wasm_flags"], options)).split("\x1f");
}

test("a user's Rust flags are added to the build's, and do not replace them", () => {
  const ours = ["-Ctarget-feature=+simd128", "--remap-path-prefix=/a b/.cargo=cargo"];
  assert.deepEqual(wasmFlags({}), ours);
  assert.deepEqual(wasmFlags({ RUSTFLAGS: " " }), ours);
  assert.deepEqual(wasmFlags({ RUSTFLAGS: "-D  warnings" }), [...ours, "-D", "warnings"]);
  assert.deepEqual(wasmFlags({ RUSTFLAGS: "-g", CARGO_ENCODED_RUSTFLAGS: "-L\x1fc d" }), [...ours, "-L", "c d"]);
});
