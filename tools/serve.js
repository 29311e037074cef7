#!/usr/bin/env node
// Serves the built page to this computer only. It reads files, and never runs a program. Usage: serve.js [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const HOST = "127.0.0.1";
const USUAL_PORT = 6205;
const DIST = new URL("../dist/", import.meta.url);
/** The page and what it loads. Nothing else is served. @type {Record<string, string>} */
const TYPES = { "index.html": "text/html", "python.js": "text/javascript", "NOTICES.txt": "text/plain" };

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const asked = process.argv[2];
if (asked && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) fail(`"${asked}" is not a port from 0 to 65535`);

const server = createServer(async (request, response) => {
  const path = request.url?.split("?")[0];
  const name = path === "/" ? "index.html" : (path?.slice(1) ?? "");
  const file = Object.hasOwn(TYPES, name) ? await readFile(new URL(name, DIST)).catch(() => null) : null;
  const type = file ? TYPES[name] : "text/plain";
  response.writeHead(file ? 200 : 404, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" });
  response.end(file ?? "Not found");
});

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && !asked) server.listen(0, HOST);
  else fail(`cannot serve on port ${asked || USUAL_PORT}: ${error.message}`);
});
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Terrain Ladders is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
});
server.listen(Number(asked || USUAL_PORT), HOST);
