// Usage: node assemble.mjs BUILD_FOLDER OUTPUT. Puts the program, its scripts and the notices into
// page.html.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [folder = "", output = ""] = process.argv.slice(2);

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} entry */
function bundle(entry) {
  const built = buildSync({
    entryPoints: [beside(entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} attributes
 * @param {string} text
 */
function script(attributes, text) {
  if (/<\/script|<!--/iu.test(text)) throw new Error(`<script ${attributes}> would end early`);
  return `<script ${attributes}>${text}</script>\n`;
}

/** In pieces, after each of which the bar moves, so that a slow download shows its progress. */
function program() {
  const packed = gzipSync(readFileSync(join(folder, "vecgon_wasm.wasm")), { level: 9 });
  const pieceBytes = 60_000;
  let text = "";
  for (let at = 0; at < packed.length; at += pieceBytes) {
    const share = ((0.9 * at) / packed.length).toFixed(2);
    text += script(
      'type="text/plain" class="program"',
      packed.toString("base64", at, at + pieceBytes),
    );
    text += script("", `document.getElementById("progress").value=${share}`);
  }
  return text;
}

const notices = [beside("../../../../LICENSE"), join(folder, "notices.txt")].map((path) =>
  readFileSync(path, "utf8"),
);
const scripts =
  script('type="text/plain" id="notices"', `\n${notices.join("\n")}`) +
  program() +
  script('id="runtime"', readFileSync(join(folder, "vecgon_wasm.js"), "utf8")) +
  script('type="text/plain" id="worker"', bundle("worker.ts")) +
  script("", bundle("main.ts"));
const icon = readFileSync(beside("../../../../packaging/vecgon.svg"), "base64");
const page = readFileSync(beside("page.html"), "utf8")
  .replaceAll("@icon@", `data:image/svg+xml;base64,${icon}`)
  .replace("<!--@scripts@-->", () => scripts);
writeFileSync(output, page);
