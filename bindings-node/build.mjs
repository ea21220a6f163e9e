// Builds lib/: the addon with Cargo, and the JavaScript with tsc. `--debug` builds the addon unoptimised.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const profile = process.argv.includes("--debug") ? "dev" : "release";

function run(program, parameters) {
  try {
    return execFileSync(program, parameters, { cwd: here, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  } catch (error) {
    console.error(error.code === "ENOENT" ? `crossflux: building needs ${program}, which is not on the PATH` : error.stdout);
    process.exit(1);
  }
}

const messages = run("cargo", ["build", "-p", "crossflux-node", "--profile", profile, "--message-format=json-render-diagnostics"]);
const artifacts = messages.trim().split("\n").map((line) => JSON.parse(line));
const addon = artifacts.findLast((message) => message.target?.name === "crossflux_node").filenames[0];

rmSync(`${here}lib`, { recursive: true, force: true });
run(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", here]);
copyFileSync(addon, `${here}lib/crossflux.${process.platform}-${process.arch}.node`);
