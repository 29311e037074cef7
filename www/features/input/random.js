// Randomise, and its settings.

import { html } from "lit-html";
/** @import { Recipe } from "#core" */
import { limits } from "#core";
import { inputText } from "../../i18n/input.js";
import { showError } from "../../model/notice.js";
import { applySettings, saveSettings, settings } from "../../model/settings.js";
import { workspace } from "../../model/workspace.js";
import { button } from "../../ui/widgets/buttons.js";
import { numberField, sizeFields, terrainChoice } from "../../ui/widgets/fields.js";
import { menu } from "../../ui/widgets/menu.js";
import { orderGrid } from "./order.js";

const SEEDS = 1_000_000;

/** The settings are kept only if they make a grid. @param {Partial<Recipe>} changes */
async function make(changes) {
  const [before, recipe] = [settings.random, { ...settings.random, ...changes }];
  applySettings({ random: recipe });
  const prepared = await orderGrid({ recipe });
  if (prepared && "refusal" in prepared) {
    applySettings({ random: before });
    showError(prepared.refusal);
  } else if (prepared) saveSettings({ random: recipe });
}

function randomSettings() {
  const [text, { maxSide, maxCell, maxSeed }] = [inputText(), limits()];
  const { terrain, rows, cols, low, high, seed } = settings.random;
  const square = (/** @type {number} */ side) =>
    html`<button type="button" aria-label="${side}×${side}" aria-pressed=${rows === side && cols === side} @click=${() => make({ rows: side, cols: side })}>${side}</button>`;
  return html`<div class="form">
    <span>${text.terrain}</span> ${terrainChoice(text.terrain, terrain, (terrain) => make({ terrain }))}
    ${sizeFields({ rows, cols }, make)}
    <div class="presets">${[4, 8, 20, 100, 300, maxSide].map(square)}</div>
    <span>${text.range}</span>
    <div>${numberField(text.lowest, low, (low) => make({ low }), [-maxCell, maxCell])} – ${numberField(text.highest, high, (high) => make({ high }), [-maxCell, maxCell])}</div>
    <span>${text.seed}</span>
    <div>${numberField(text.seed, seed, (seed) => make({ seed }), [0, maxSeed])}</div>
  </div>`;
}

export function randomControl() {
  const [text, { recipe }] = [inputText(), workspace];
  const label = html`<span class="unseen">${text.randomSettings}</span>${recipe && html`<span class="seed" title=${text.seed}>#${recipe.seed}</span>`}`;
  return html`<div class="joined">
    ${button(text.randomise, () => make({ seed: Math.floor(Math.random() * SEEDS) }))}${menu("random", label, randomSettings)}
  </div>`;
}
