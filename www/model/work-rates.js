// How fast the project's own listings run. `./build.sh bench languages` measures these rates and prints this table.

/**
 * Millions of counted operations a second, by language and method. A slow method has a second rate, for the work that
 * it repeats for every ladder.
 * @type {Record<string, Record<string, number[]>>}
 */
export const WORK_RATES = {
  python: {
    kruskal: [4.8],
    "kruskal-all": [3.3],
    prim: [12],
    "flood-prim": [5.7],
    "region-prim": [4.4],
    "cell-kruskal": [10],
    rescan: [0.83, 4.8],
    rewrite: [1.6, 5.7],
  },
  java: {
    kruskal: [9.1],
    "kruskal-all": [12],
    prim: [46],
    "flood-prim": [24],
    "region-prim": [14],
    "cell-kruskal": [27],
    rescan: [6.2, 200],
    rewrite: [11, 84],
  },
  cpp: {
    kruskal: [100],
    "kruskal-all": [170],
    prim: [150],
    "flood-prim": [170],
    "region-prim": [110],
    "cell-kruskal": [210],
    rescan: [110, 260],
    rewrite: [160, 280],
  },
  javascript: {
    kruskal: [8.4],
    "kruskal-all": [6.4],
    prim: [24],
    "flood-prim": [9.9],
    "region-prim": [7.2],
    "cell-kruskal": [18],
    rescan: [1.7, 34],
    rewrite: [3.6, 29],
  },
};
