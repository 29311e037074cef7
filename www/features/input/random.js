// Randomise, and its settings.

/** @import { Recipe } from "#core" */
import { html } from "lit-html";
import { showError } from "../notices.js";
import { state, update } from "../state.js";
import { inputText } from "../text/input.js";
import { TERRAINS, terrainNames } from "../text/terrains.js";
import { numberField } from "../views/fields.js";
import { choice, menu } from "../views/menu.js";
import { orderGrid } from "./arrival.js";
import { changeGrid } from "./history.js";

const SIDES = [4, 8, 20, 100, 300, 1024];
const SEEDS = 1_000_000;

/** The settings change only if they make a grid. @param {Partial<Recipe>} changes */
function make(changes) {
  const [before, recipe] = [state.random, { ...state.random, ...changes }];
  update({ random: recipe });
  orderGrid(
    { recipe },
    {
      accept: ({ problem }) => changeGrid(problem, recipe),
      refuse(error) {
        update({ random: before });
        showError(error);
      },
    },
  );
}

const randomise = () => make({ seed: Math.floor(Math.random() * SEEDS) });

function settings() {
  const text = inputText();
  const { terrain, rows, cols, low, high, seed } = state.random;
  const square = (/** @type {number} */ side) =>
    html`<button type="button" aria-label="${side}×${side}" aria-pressed=${rows === side && cols === side} @click=${() => make({ rows: side, cols: side })}>${side}</button>`;
  return html`<div class="form">
    <span>${text.terrain}</span>
    ${choice({ label: text.terrain, values: TERRAINS, value: terrain, name: (id) => terrainNames()[id], choose: (terrain) => make({ terrain }) })}
    <span>${text.size}</span>
    <div>${numberField(text.rows, rows, (rows) => make({ rows }), [1, 1024])} × ${numberField(text.cols, cols, (cols) => make({ cols }), [1, 1024])}</div>
    <div class="presets">${SIDES.map(square)}</div>
    <span>${text.range}</span>
    <div>${numberField(text.lowest, low, (low) => make({ low }), [-1e9, 1e9])} – ${numberField(text.highest, high, (high) => make({ high }), [-1e9, 1e9])}</div>
    <span>${text.seed}</span>
    <div>${numberField(text.seed, seed, (seed) => make({ seed }), [0, 2 ** 32 - 1])}</div>
  </div>`;
}

export function randomControl() {
  const text = inputText();
  const summary = html`<span class="unseen">${text.randomSettings}</span>${state.recipe ? html`<span class="seed" title=${text.seed}>#${state.recipe.seed}</span>` : null}`;
  return html`<div class="joined"><button type="button" @click=${randomise}>${text.randomise}</button>${menu(summary, settings())}</div>`;
}
