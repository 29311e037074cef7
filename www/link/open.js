// Opens #land=[[1,4],[9,2]]&height=3&method=kruskal&step=12&lang=en, with any part left out. See docs/sharing.md.

/** @import { Recipe } from "#core" */
import { generate, parse } from "#core";
import { VIEWS } from "../board/tools.js";
import { EXAMPLES } from "../examples.js";
import { cancelArrival } from "../input/arrival.js";
import { load } from "../run.js";
import { storedGrid } from "../saved.js";
import { startLoop } from "../share/embed.js";
import { FIRST_RECIPE, state, update } from "../state.js";
import { openTab, TABS } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { explain } from "../text/faults.js";
import { inputText } from "../text/input.js";
import { fingerprint, linkError, unpack } from "./packing.js";
import { LINK_VERSION } from "./write.js";

const PROBLEM_PARTS = ["land", "packed", "seed", "stored", "height", "method", "step"];

export class Link extends URLSearchParams {
  get namesProblem() {
    return PROBLEM_PARTS.some((name) => this.has(name));
  }

  get embedded() {
    return this.has("embed") && this.get("embed") !== "0";
  }

  get language() {
    const code = this.get("lang");
    return code === "en" || code === "ko" ? code : undefined;
  }

  /** @param {string} name */
  whole(name) {
    const text = this.get(name)?.trim();
    if (!text) return undefined;
    if (/^\d+$/.test(text)) return Number(text);
    throw linkError({ reason: "link-number", name });
  }

  /** @param {string} name @param {RegExp} pattern */
  matching(name, pattern) {
    const text = this.get(name);
    if (text && !pattern.test(text)) throw linkError({ reason: "link-value", name });
    return text || undefined;
  }

  /** @template {string} Key @param {string} name @param {Partial<Record<Key, unknown>>} choices */
  oneOf(name, choices) {
    return /** @type {Key | undefined} */ (this.matching(name, new RegExp(`^(${Object.keys(choices).join("|")})$`)));
  }
}

export const addressLink = () => new Link(location.hash.slice(1));

/** @param {Link} link @returns {Recipe} */
function recipeOf(link) {
  const number = (/** @type {"rows" | "cols" | "low" | "high" | "seed"} */ name) =>
    Number(link.matching(name, /^-?\d+$/) ?? FIRST_RECIPE[name]);
  return {
    terrain: /** @type {Recipe["terrain"]} */ (link.get("terrain") || FIRST_RECIPE.terrain),
    rows: number("rows"),
    cols: number("cols"),
    low: number("low"),
    high: number("high"),
    seed: number("seed"),
  };
}

/** @param {Link} link @returns {Promise<import("./packing.js").Grid & { height?: number | null, recipe?: Recipe }>} */
async function gridOf(link) {
  const [land, packed, stored] = ["land", "packed", "stored"].map((name) => link.get(name));
  if (land) return parse(land).problems[0];
  if (packed !== null) return unpack(packed);
  if (link.has("seed")) return { ...generate(recipeOf(link)), recipe: recipeOf(link) };
  if (stored === null) return EXAMPLES.teaching;
  // In a file saved for offline use, the grid is already on the page.
  if (fingerprint(state.loaded.problem) === stored) return state.loaded.problem;
  const problem = (await storedGrid())?.problem;
  if (problem?.cells && fingerprint(problem) === stored) return problem;
  throw linkError({ reason: "link-stored" });
}

/** @type {Link} A link that is slow to unpack gives way to a later one. */
let newest;

/** @param {Link} link */
async function follow(link) {
  if ((link.whole("v") ?? LINK_VERSION) > LINK_VERSION) throw linkError({ reason: "link-newer" });
  const tab = link.oneOf("tab", Object.fromEntries(Object.entries(TABS).filter(([, { unlisted }]) => !unlisted)));
  const view = link.oneOf("view", VIEWS) ?? state.view;
  const stride = link.oneOf("stride", controlText().strides) ?? state.stride;
  const loop = link
    .matching("loop", /^\d+-\d+$/)
    ?.split("-")
    .map(Number);
  if (loop && loop[0] >= loop[1]) throw linkError({ reason: "link-value", name: "loop" });
  if (link.namesProblem) {
    cancelArrival();
    const { rows, cols, cells, height, recipe = null } = await gridOf(link);
    if (link !== newest) return;
    const isOn = (/** @type {string} */ name) => link.matching(name, /^[01]$/) !== "0";
    load(
      { rows, cols, cells, height: link.whole("height") ?? height ?? EXAMPLES.teaching.height },
      {
        step: link.get("step") === "end" ? Infinity : link.whole("step"),
        method: link.get("method") || "kruskal",
        options: { pathCompression: isOn("compression"), unionBySize: isOn("bysize") },
      },
    );
    update({ recipe, random: recipe ?? state.random });
  }
  update({ view, stride });
  if (link.embedded) startLoop(loop);
  else if (tab || link.namesProblem) openTab(tab ?? "watch");
}

/** A link that cannot be opened leaves the grid that was there. @param {Link} link */
export async function openLink(link) {
  newest = link;
  update({ language: link.language ?? state.language });
  if (link.embedded || state.tab === "embed") openTab(link.embedded ? "embed" : "watch");
  try {
    await follow(link);
  } catch (error) {
    update({ notice: { level: "error", text: () => `${inputText().badLink} ${explain(error)}` } });
  }
}
