#!/usr/bin/env node
// Serves the built page to this computer only. Usage: serve.js [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const HOST = "127.0.0.1";
const USUAL_PORT = 6205;
const PAGE = new URL("../dist/index.html", import.meta.url);

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const asked = process.argv[2];
if (asked && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) fail(`"${asked}" is not a port from 0 to 65535`);

const server = createServer(async (request, response) => {
  const path = request.url?.split("?")[0];
  const page = path === "/" || path === "/index.html" ? await readFile(PAGE).catch(() => null) : null;
  response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" });
  response.end(page ?? "Not found");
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
