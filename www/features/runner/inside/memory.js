// A worker that fills the heap may end the whole tab, and cannot ask how full it is. So the two usual ways to do that
// are caught first: a queue that never stops growing, and a table with a long row for each region.

import { OutOfMemory } from "../../../../checker/languages/javascript/runtime.js";

/** The judge's largest grid has 359,000 moves. */
const MOST_ITEMS = 10_000_000;
/** About a gigabyte. */
const MOST_TABLE_CELLS = 250_000_000;
const LONG_ROW = 1000;

/** @param {any} item @returns {item is unknown[]} */
const isLongRow = (item) =>
  (Array.isArray(item) || ArrayBuffer.isView(item)) && /** @type {any} */ (item).length >= LONG_ROW;

/** The cells of the different long rows that one table has been given. */
class Table {
  #rows = new WeakSet();
  #cells = 0;

  /** @param {unknown[]} row @param {number} held How many rows it has now, since a queue gives them up again. */
  add(row, held) {
    if (!this.#rows.has(row)) this.#cells += row.length;
    this.#rows.add(row);
    if (Math.min(this.#cells, held * row.length) > MOST_TABLE_CELLS) throw new OutOfMemory();
  }
}

/** A callback of `map` or `from` that weighs what it makes. @param {any} make */
function weighed(make) {
  if (typeof make !== "function") return make;
  /** @type {Table | undefined} */
  let table;
  /** @this {unknown} @param {any[]} given */
  return function (...given) {
    const item = make.apply(this, given);
    if (isLongRow(item)) {
      table ??= new Table();
      table.add(item, given[1] + 1);
    }
    return item;
  };
}

export function limitMemory() {
  const { push, map } = Array.prototype;
  const { from } = Array;
  /** @type {WeakMap<object, Table>} */
  const tables = new WeakMap();
  Array.prototype.push = function (...items) {
    if (this.length > MOST_ITEMS) throw new OutOfMemory();
    if (isLongRow(items[0])) {
      const table = tables.get(this) ?? new Table();
      tables.set(this, table);
      table.add(items[0], this.length);
    }
    return push.apply(this, items);
  };
  Array.prototype.map = function (make, self) {
    return /** @type {any} */ (map.call(this, this.length < LONG_ROW ? make : weighed(make), self));
  };
  /** @this {unknown} @param {any} items @param {any} [make] @param {unknown} [self] */
  Array.from = function (items, make, self) {
    return from.call(this, items, weighed(make), self);
  };
}
